import type { Outcome } from '../../engine/core/game.ts';
import { type Mismatch, Playback } from '../../engine/replay/playback.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { GameSource } from './game-source.ts';
import { guarded, type Stop } from './play.ts';
import { Run } from './run.ts';

export interface Verification {
  /** The checksum after the last step that was played, unless the game threw. */
  checksum?: number;
  outcome: Outcome;
  contentHash?: string;
  mismatch?: Mismatch;
  stop?: Stop;
}

/** Plays a replay until a checksum differs, an invariant breaks or the game throws. It runs in browsers too. */
export async function verifyReplay(source: GameSource, replay: Replay): Promise<Verification> {
  const run = await Run.open(source, replay);
  const playback = new Playback(run, replay);
  const step = (): boolean => playback.step() && !playback.mismatch;
  let stop: Stop | undefined;
  while (!playback.isDone && !playback.mismatch && !stop) stop = guarded(run, step);
  const ending = stop?.fault ? { outcome: {} } : { checksum: run.checksum(), outcome: run.outcome() };
  return { ...ending, contentHash: run.adapter.contentHash?.(), mismatch: playback.mismatch, stop };
}
