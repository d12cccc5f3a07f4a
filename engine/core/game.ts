export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** A fact from the last step, in words. `subject` and `object` name entities, as `enemy:dart#2`. */
export interface GameEvent {
  type: string;
  subject?: string;
  object?: string;
  detail?: string;
  amount?: number;
}

export type SketchShape = {
  /** The entity's key in `state()`, so that a report can mark the one that diverged. */
  id?: string;
  role?: 'player' | 'friendly' | 'hostile' | 'pickup' | 'warning' | 'neutral';
} & (
  | { kind: 'circle'; x: number; y: number; radius: number }
  | { kind: 'polygon'; points: [x: number, y: number][] }
  | { kind: 'line'; from: [x: number, y: number]; to: [x: number, y: number]; width: number }
);

/** A plain drawing of the world for reports. */
export interface Sketch {
  /** The part of the world to show, by its centre and size. */
  view: { x: number; y: number; width: number; height: number };
  yUp: boolean;
  shapes: SketchShape[];
}

/** How a run stands, as a few readable values: `{ result: 'victory', kills: 9120 }`. */
export type Outcome = Record<string, string | number | boolean>;

/** One run of a game, as the browser client and the lab drive it. Only `step` and `state` are required. */
export interface Game<Input = Json, State = unknown> {
  step(input: Input): void;
  /** Everything that affects the future. It may be costly: drivers prefer `checksum` where there is one. */
  state(): State;
  /** An unsigned 32-bit digest of the state. */
  checksum?(): number;
  snapshot?(): Json;
  /** Takes a snapshot of a run that was created with the same seed and setup. */
  restore?(snapshot: Json): void;
  /** Pause and resume happen between steps, and change no checksum. */
  pause?(): void;
  resume?(): void;
  /** Whether the run has ended, so that further steps change nothing. */
  isOver?(): boolean;
  outcome?(): Outcome;
  /** The facts from the last step. */
  events?(): GameEvent[];
  /** Running totals of work done. They are not state, and a restore does not rewind them. */
  counters?(): Record<string, number>;
  /** Calls `observer` after each system of every later step, until it is called with none. */
  observeSystems?(observer?: (system: string) => void): void;
  /** The first invariant that does not hold now, if any. */
  brokenInvariant?(): string | undefined;
  sketch?(): Sketch;
}

export interface RunOptions<Setup = Json> {
  /** An unsigned 32-bit integer. */
  seed: number;
  setup?: Setup;
  /** A content id to strip of its behaviour, to prove that its scenario can fail. */
  inert?: string;
}

/** What a driver needs in order to start and play runs of a game. */
export interface GameDefinition<
  Input = Json,
  State = unknown,
  Setup = Json,
  Run extends Game<Input, State> = Game<Input, State>,
> {
  stepsPerSecond: number;
  create(options: RunOptions<Setup>): Run | Promise<Run>;
  /** `random` returns numbers in [0, 1). */
  randomInput(random: () => number): Input;
  /** The input of a player who touches nothing. */
  idleInput?: Input;
  invariants?: Record<string, (state: State) => boolean>;
  /** Makes a player for one run, which is asked for each step's input. `skill` is from 0 to 1. */
  bot?(run: Run, options: { seed: number; skill: number }): () => Input;
  /** A digest of the data that the rules read. Replays keep it. */
  contentHash?(): string;
}
