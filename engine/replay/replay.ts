import type { Json, Outcome } from '../core/game.ts';

export const REPLAY_FORMAT = 'bullet-heaven-replay';
export const REPLAY_VERSION = 1;
export const PRODUCT_VERSION = '0.1.0';

/** Four and a half hours at 120 Hz. */
export const MAX_REPLAY_STEPS = 2_000_000;
/** For the file, and again for its input once decompressed. */
export const MAX_REPLAY_BYTES = 64_000_000;
export const MAX_REPLAY_NESTING = 64;
/** A suite replay that is longer than this keeps a checksum for each second, and not for each step. */
export const MAX_DENSE_STEPS = 10_000;

/** How the lab made a replay, so that it can make it afresh when the rules change. */
export type Recipe =
  { player: 'bot'; skill: number /** The most steps to play. */; steps: number } | { player: 'scenario'; id: string };

/** Everything that starts a run. */
export interface ReplayHeader {
  game: string;
  stepsPerSecond: number;
  seed: number;
  setup?: Json;
  /** A snapshot that is restored before the first step. */
  start?: Json;
  contentHash?: string;
  /** The checksums leave out private fields, as they must when a game's own page makes them. */
  publicOnly?: boolean;
}

export interface Replay<Input = Json> extends ReplayHeader {
  productVersion: string;
  outcome: Outcome;
  /** What the outcome must be. A value may be a bound, such as `">=1500"`. */
  required?: Outcome;
  recipe?: Recipe;
  /** Why the recording ended, if the game threw or broke an invariant in its last step. */
  failure?: string;
  /** One for each step. Equal neighbours may be one object, so they are not to be changed. */
  inputs: Input[];
  /** For each pause, how many steps had been played. The run resumed before the next. */
  pauses: number[];
  checksumEvery: number;
  /** The checksum after step `checksumEvery`, after twice that, and so on. */
  checksums: number[];
  /** The checksum after the last step, unless that step threw. */
  finalChecksum?: number;
}

/** A replay file that cannot be read. The message names the file and the cause. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
}

/** What the checksum should be after a step, counted from 1, if the replay says. */
export function recordedChecksum(replay: Replay<unknown>, step: number): number | undefined {
  if (step === replay.inputs.length) return replay.finalChecksum;
  return step % replay.checksumEvery === 0 ? replay.checksums[step / replay.checksumEvery - 1] : undefined;
}
