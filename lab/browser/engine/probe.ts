import type { Sketch } from '../../../engine/core/game.ts';
import { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { GameSource } from '../../run/game-source.ts';
import { guarded } from '../../run/play.ts';
import { Run } from '../../run/run.ts';
import { FRAME_OFFSETS } from '../../state/sketch.ts';
import { type FlatState, flatten } from './flat-state.ts';

export interface ProbeJob {
  replay: Replay;
  /** Checksums are kept from the step after this one. */
  agreedStep: number;
  step: number;
  /** The state is kept after this system. By default, after the whole step. */
  system?: string;
  entity?: string;
}

/** What one engine saw of a step. Two engines cannot be stepped side by side, so their probes are compared. */
export interface Probe {
  checksums: number[];
  systems: [name: string, checksum: number][];
  state?: FlatState;
  sketches: { step: number; sketch: Sketch }[];
}

export async function probe(
  source: GameSource,
  { replay, agreedStep, step, system, entity }: ProbeJob,
): Promise<Probe> {
  const run = await Run.open(source, replay);
  const playback = new Playback(run, { ...replay, checksums: [], finalChecksum: undefined });
  const found: Probe = { checksums: [], systems: [], sketches: [] };
  const afterSystem = (name: string): void => {
    found.systems.push([name, run.checksum()]);
    if (name === system) found.state ??= flatten(run.state());
  };
  const playOne = (): boolean => {
    run.game.observeSystems?.(run.steps === step - 1 ? afterSystem : undefined);
    playback.step();
    if (run.steps > agreedStep && run.steps <= step) found.checksums.push(run.checksum());
    if (run.steps === step) found.state ??= flatten(run.state());
    const sketch = FRAME_OFFSETS.includes(run.steps - step) && run.sketch(entity);
    if (sketch) found.sketches.push({ step: run.steps, sketch });
    return false;
  };
  // A world that has diverged may go on to throw.
  while (!playback.isDone && run.steps < step + Math.max(...FRAME_OFFSETS) && !guarded(run, playOne));
  return found;
}
