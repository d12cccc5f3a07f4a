import { Playback } from '../../engine/replay/playback.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Run } from '../run/run.ts';
import { type Comparison, compareStates } from '../state/compare.ts';

/** Ways to start the two runs that are compared. The first is the recorded side. */
export type Sides = [expected: () => Promise<Run>, actual: () => Promise<Run>];

/** Two runs of one replay, side by side. */
export class Pair {
  readonly runs: [expected: Run, actual: Run];
  /** The first side's playback checks the recorded checksums. */
  readonly playbacks: [expected: Playback, actual: Playback];

  constructor(runs: [Run, Run], replay: Replay) {
    this.runs = runs;
    const unchecked = { ...replay, checksums: [], finalChecksum: undefined };
    this.playbacks = [new Playback(runs[0], replay), new Playback(runs[1], unchecked)];
  }

  static async open([expected, actual]: Sides, replay: Replay): Promise<Pair> {
    return new Pair([await expected(), await actual()], replay);
  }

  get steps(): number {
    return this.playbacks[0].steps;
  }

  step(): void {
    for (const playback of this.playbacks) playback.step();
  }

  agrees(): boolean {
    return this.runs[0].checksum() === this.runs[1].checksum();
  }

  compare(): Comparison {
    return compareStates(this.runs[0].state(), this.runs[1].state(), this.runs[1].adapter.entities);
  }
}

export interface Difference extends Comparison {
  step: number;
}

/** Once the checksums differ only the states can be compared, which is slow. Long runs are sampled to this many. */
const MAX_COMPARISONS = 1000;

export interface Search {
  /** The first step after which a value that both sides have differs. */
  behaviour?: Difference;
  /** The first step after which the checksums differ, if all such values still agreed there. */
  layout?: Difference;
  /** The pair, standing where the search ended. */
  pair: Pair;
}

/** Steps two runs until their behaviour differs, or to `lastStep`. */
export async function search(sides: Sides, replay: Replay, lastStep: number, closelyFrom = Infinity): Promise<Search> {
  const pair = await Pair.open(sides, replay);
  // Without a checksum of its own, a game has had its whole state read at each step anyway.
  const stride = pair.runs[1].game.checksum ? Math.ceil(lastStep / MAX_COMPARISONS) : 1;
  let layout: Difference | undefined;
  let agreedStep = 0;
  while (pair.steps < lastStep) {
    pair.step();
    const step = pair.steps;
    if (layout && step % stride !== 0 && step < lastStep && step < closelyFrom) continue;
    if (layout || !pair.agrees()) {
      const difference = { step, ...pair.compare() };
      if (difference.fields.length > 0) {
        return agreedStep === step - 1
          ? { behaviour: difference, layout, pair }
          : search(sides, replay, step, agreedStep);
      }
      layout ??= difference;
    }
    agreedStep = step;
  }
  return { layout, pair };
}
