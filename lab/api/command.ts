import type { Finding } from '../results/result.ts';

export interface OptionSpec {
  type: 'string' | 'number' | 'boolean';
  describe: string;
  /** What the help calls the value: `N`, `REF`. */
  value?: string;
  default?: string | number | boolean;
  choices?: readonly string[];
  /** Whether it takes several values. */
  array?: boolean;
  /** The least and the most that a number may be. It must be whole unless `fractional`. */
  range?: readonly [least: number, most: number];
  fractional?: boolean;
}

/** A verb, as the parser, the help and the manual know it. */
export interface CommandSpec {
  describe: string;
  /** The arguments after the verb, in yargs' notation: `<file>`, `[selectors..]`. */
  positional?: string;
  options?: Record<string, OptionSpec>;
}

export type JobResult<Value> = { ok: true; value: Value } | { ok: false; message: string; details: string[] };

/** What the lab lends to a project's own verb. */
export interface CommandContext {
  /** The folder of `lab.config.ts`. */
  root: string;
  /** Where the command was typed. File arguments are relative to this. */
  cwd: string;
  /** The project's scenarios. */
  scenarios(): Promise<{ id: string; game: string; subject: string; file: string }[]>;
  /** Keeps the items that belong to this `--shard`. Without that option it keeps them all. */
  shard<Item extends { id: string }>(items: readonly Item[]): Item[];
  /**
   * Calls a function that the verb's module exports, once for each input, over the worker pool. The results are in
   * the order of the inputs. The function's second argument is `beat`: it must call that at least once in 10 s.
   */
  map<Input, Value>(exportName: string, inputs: readonly Input[]): Promise<JobResult<Value>[]>;
}

export type PluginCommand<Args> = (args: Args, lab: CommandContext) => Finding[] | Promise<Finding[]>;

/** The default export of a verb's module. `args` has the positional arguments and the options, in camel case. */
export function defineCommand<Args>(run: PluginCommand<Args>): PluginCommand<Args> {
  return run;
}
