import type { Json, Outcome } from '../../engine/core/game.ts';
import type { Evidence, Percentiles, Table } from './evidence.ts';

/** Where and how two runs came apart. Each part is there when it is known. */
export interface Divergence {
  cause?: 'nondeterministic' | 'changed' | 'layout';
  /** Counts from 1: the first step after which the state differs. */
  step: number;
  system?: string;
  /** The entity that `path` lies in, as sketches name it. */
  entity?: string;
  path?: string;
  /** The recorded side. A value that JSON cannot hold is given in words. */
  expected?: Json;
  actual?: Json;
}

/** Step time against another commit's. Above 1 is slower. */
export interface Timing {
  commit: string;
  ratio: number;
  /** The 99% confidence interval of the ratio. */
  interval: [low: number, high: number];
  /** It is 0 if the two versions are the same code, which is not timed against itself. */
  pairs: number;
  /** Whether time ran out before the interval decided. */
  uncertain: boolean;
}

export interface BenchFigures {
  bodies: number;
  stepMs: Percentiles;
  perStep: Record<string, number>;
  allocatedBytesPerStep: number;
  /** Collections in the timed steps of one sample. */
  gc: { count: number; totalMs: number; longestMs: number };
  residentBytes: number;
  systemMs: Record<string, number>;
  samples: number;
  /** The median step of the first world in the process, and of the second. */
  worldMs: [first: number, second: number];
  /** `ratio` is the peer's median step over ours, so above 1 we are faster. */
  peers: Record<string, { stepMs: Percentiles; perStep: Record<string, number>; ratio: number }>;
  timing: Timing;
}

/** What `--render` adds. Each is for one frame. */
export interface RenderFigures {
  /** The JavaScript of the page's `render`. */
  renderMs: Percentiles;
  /** The frame's steps, its `render`, and the wait until its pixels exist. */
  frameMs: Percentiles;
  drawCalls: number;
  primitives: number;
}

/** What a verb says of one check. A verb may add fields of its own, and `--json` prints them. */
export interface Finding extends Partial<BenchFigures>, Partial<RenderFigures> {
  id: string;
  status: 'passed' | 'failed';
  /** One line. */
  message: string;
  /** The lab could not make this check. Its status is `failed`, and the exit code is 2. */
  unchecked?: boolean;
  /** More lines of plain text. */
  details?: string[];
  tables?: Table[];
  /** The command that reproduces a failure, and the one that accepts it. */
  reproduce?: string;
  accept?: string;
  game?: string;
  kind?: 'game' | 'scenario' | 'replay' | 'bench' | 'capture';
  /** Relative to the project's root, with forward slashes. */
  file?: string;
  steps?: number;
  checksum?: number;
  outcome?: Outcome;
  divergence?: Divergence;
  invariant?: string;
  differentPixels?: number;
  /** Why a capture differs, going by the checksum of its state. */
  changed?: 'simulation' | 'drawing';
  /** Set for a second kind of check on the same id, such as `control` or `firefox`, so that both are kept. */
  variant?: string;
  durationMs?: number;
  /** What only the HTML report draws. It is stored, and left out of `--json`. */
  evidence?: Evidence;
}

/** The one record behind the terminal, JSON, JUnit, Markdown and HTML. */
export interface Result extends Finding {
  verb: string;
  /** The commit that was checked out, and whether tracked files differed from it. Absent outside git. */
  commit?: { id: string; dirty: boolean };
  /** When the run ended, as ISO 8601. */
  at: string;
}

/** What one check found, before it is given the id of its subject. */
export type Found = Omit<Finding, 'id'>;
