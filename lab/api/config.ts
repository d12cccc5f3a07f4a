import type { CommandSpec } from './command.ts';

export interface LabConfig {
  /** Each game's adapter, by a path from the config file. */
  games: Record<string, string>;
  /** Globs of the files that declare scenarios and benchmarks. By default, every script in `scenarios/`. */
  scenarios?: string[];
  /** Import prefixes, and the paths from the config file that they stand for. Those of tsconfig and Vite need no entry. */
  alias?: Record<string, string>;
  /** The project's own verbs. `module` is a path from the config file, and is loaded only when its verb runs. */
  commands?: Record<string, CommandSpec & { module: string }>;
  /** The growth that fails a benchmark, as a fraction: by default 0.02 for counters and 0.05 for time. */
  tolerances?: { counters?: number; time?: number };
  /** How long the timing of one benchmark against the accepted commit may take. By default 60. */
  gateSeconds?: number;
  /** A step that takes this long has hung. By default 10. */
  hangSeconds?: number;
}

export function defineConfig(config: LabConfig): LabConfig {
  return config;
}
