import type { Json } from '../../engine/core/game.ts';
import { exactJson } from '../../engine/replay/index.ts';
import type { Run } from './playable.ts';

const MOST_KEYFRAMES = 100;
/** Ten seconds of the arena. */
const FIRST_GAP_STEPS = 1200;

/** Snapshots from along one run, for a viewer to seek from. Past the cap, every second one goes. */
export class Keyframes {
  /** Whether the steps that led to any of them missed a recorded checksum. */
  hasDiverged = false;
  private frames: { steps: number; text: string }[] = [];
  private gapSteps = FIRST_GAP_STEPS;

  /** Keeps this moment, unless it has one from shortly before. */
  offer(steps: number, run: Run, chronicle: Json): void {
    const index = this.indexAt(steps);
    if (index >= 0 && steps - this.frames[index].steps < this.gapSteps) return;
    this.frames.splice(index + 1, 0, { steps, text: exactJson([run.snapshot(), chronicle]) });
    if (this.frames.length <= MOST_KEYFRAMES) return;
    this.frames = this.frames.filter((_, place) => place % 2 === 0);
    this.gapSteps *= 2;
  }

  /** The step of the last one that follows the start with no long gap. Any seek up to there is quick. */
  get unbrokenTo(): number {
    const { frames, gapSteps } = this;
    return frames.find(({ steps }, index) => !(frames[index + 1]?.steps - steps <= gapSteps))?.steps ?? 0;
  }

  /** The latest at or before a step. There must be one. */
  at(steps: number): { steps: number; read(): [snapshot: Json, chronicle: Json] } {
    const frame = this.frames[this.indexAt(steps)];
    return { steps: frame.steps, read: () => JSON.parse(frame.text) };
  }

  private indexAt(steps: number): number {
    let index = this.frames.length - 1;
    while (index >= 0 && this.frames[index].steps > steps) index--;
    return index;
  }
}
