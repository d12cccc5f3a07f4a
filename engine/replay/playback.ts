import type { Game, GameDefinition, Json } from '../core/game.ts';
import type { Replayable } from './recorder.ts';
import { type Replay, type ReplayHeader, recordedChecksum } from './replay.ts';

/** The first recorded checksum that a run did not give. */
export interface Mismatch {
  step: number;
  /** The last step that is known to agree. */
  agreedStep: number;
  expected: number;
  actual: number;
}

/** Creates the run that a replay starts from. */
export async function startRun<Run extends Game<never>>(
  definition: Pick<GameDefinition<never, unknown, never, Run>, 'create'>,
  { seed, setup, start }: Pick<ReplayHeader, 'seed' | 'setup' | 'start'>,
  inert?: string,
): Promise<Run> {
  // A game may keep and change what it is given.
  const run = await definition.create({ seed, setup: structuredClone(setup) as never, inert });
  if (start === undefined) return run;
  if (!run.restore) throw new Error('The replay starts from a snapshot, and the game has no restore()');
  run.restore(structuredClone(start));
  return run;
}

/** Feeds a replay to a run, and checks each checksum that was recorded. */
export class Playback<Input = Json> {
  /** The steps played so far. To seek, restore a snapshot of the run and set this to the step it was taken at. */
  steps = 0;
  mismatch: Mismatch | undefined = undefined;
  private readonly run: Replayable<Input>;
  private readonly replay: Replay<Input>;
  private readonly pauses: Set<number>;

  constructor(run: Replayable<Input>, replay: Replay<Input>) {
    this.run = run;
    this.replay = replay;
    this.pauses = new Set(replay.pauses);
  }

  get isDone(): boolean {
    return this.steps >= this.replay.inputs.length;
  }

  /** Plays one step, and says whether its checksum was recorded and compared. Playing may go on after a mismatch. */
  step(): boolean {
    const { run, replay } = this;
    if (this.pauses.has(this.steps)) {
      run.pause?.();
      run.resume?.();
    }
    run.step(replay.inputs[this.steps++]);
    const step = this.steps;
    const expected = recordedChecksum(replay, step);
    if (expected === undefined || this.mismatch) return false;
    const actual = run.checksum();
    const agreedStep = step - 1 - ((step - 1) % replay.checksumEvery);
    if (actual !== expected) this.mismatch = { step, agreedStep, expected, actual };
    return true;
  }
}
