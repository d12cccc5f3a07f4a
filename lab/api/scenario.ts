import type { Game, Json } from '../../engine/core/game.ts';
import type { Condition } from './conditions.ts';
import type { Expectation } from './expectations.ts';

/** The step that is about to be played. */
export interface Turn<Input> {
  /** Counts from 1. */
  step: number;
  /** The time played before this step. */
  seconds: number;
  /** What the game's bot would do, if the scene has a `bot`. */
  bot: Input;
}

/** How a scenario or a benchmark starts and is played. */
export interface Scene<Run, Input> {
  id: string;
  /** By default the only game, or the one that a folder in the file's path is named after. */
  game?: string;
  /** By default 1. */
  seed?: number;
  /** One input for every step, or a script. By default the bot's, or else the game's `idleInput`. */
  input?: Input | ((run: Run, turn: Turn<Input>) => Input);
  /** Lets the game's bot play, at a skill from 0 to 1. */
  bot?: { skill: number };
  /** What to look at, for the report. */
  notes?: string;
}

/** The moment of a picture. */
export interface Capture<Run> {
  moment: Condition | ((run: Run) => Condition);
  delaySeconds: number;
  /** What the page's `show` is to put over the run, such as a pause menu. */
  screen?: string;
}

/** The first step in which a condition holds, or `delaySeconds` after it. */
export function when<Run>(
  moment: Capture<Run>['moment'],
  { delaySeconds = 0, screen }: { delaySeconds?: number; screen?: string } = {},
): Capture<Run> {
  return { moment, delaySeconds, screen };
}

export interface Scenario<Run = Game, Input = Json, Setup = Json> extends Scene<Run, Input> {
  setup?: Setup;
  /** The time limit. The run ends sooner if the game does. */
  seconds: number;
  /** What `--control` passes to the game as `inert`. By default the id. */
  subject?: string;
  /** Called once for each run, before its first step. */
  expect(run: Run): Expectation[];
  captures?: Record<string, Capture<Run>>;
}

/** Another implementation of a benchmark's work. */
export interface Peer {
  step(): void;
  /** Running totals of work done. */
  counters?(): Record<string, number>;
}

export interface Benchmark<Run = Game, Input = Json, Setup = Json> extends Scene<Run, Input> {
  /** The default of `--bodies`. A benchmark without it does not take that option. */
  bodies?: number;
  setup?: Setup | ((size: { bodies: number }) => Setup);
  /** Steps that are played before the timed ones. By default none. */
  warmUpSteps?: number;
  /** The steps that are timed. */
  steps: number;
  /** Timed in the same run, over the same steps. */
  peers?: Record<string, (size: { bodies: number }) => Peer | Promise<Peer>>;
}

/** A file in `scenarios/` exports one scenario or benchmark by default, or an array of them. */
export function defineScenario<Run = Game, Input = Json, Setup = Json>(
  scenario: Scenario<Run, Input, Setup>,
): Scenario<Run, Input, Setup> & { kind: 'scenario' } {
  return { ...scenario, kind: 'scenario' };
}

export function defineBenchmark<Run = Game, Input = Json, Setup = Json>(
  benchmark: Benchmark<Run, Input, Setup>,
): Benchmark<Run, Input, Setup> & { kind: 'bench' } {
  return { ...benchmark, kind: 'bench' };
}
