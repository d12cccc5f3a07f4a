import type { Json } from '../../engine/core/game.ts';
import type { Viewer } from './viewer.ts';

/** Plays a replay through, unseen and a slice at a time, for its keyframes and for the details of its report. */
export class Survey {
  /** The game's part of the report, once the replay has ended as it was recorded. */
  details?: Json;
  /** It is let go at the end, with its world. */
  private scout?: Viewer;

  constructor(scout: Viewer) {
    this.scout = scout;
  }

  /** The share of the replay that is behind it. */
  get progress(): number {
    return this.scout ? this.scout.steps / (this.scout.length || 1) : 1;
  }

  get isDone(): boolean {
    return this.scout === undefined;
  }

  work(ms: number): void {
    const { scout } = this;
    if (!scout) return;
    // A seek leaves keyframes too, so no stretch is played twice.
    scout.skipTowards(Math.max(scout.steps, scout.keyframes.unbrokenTo));
    if (!scout.hurryTowards(scout.length, ms)) return;
    this.scout = undefined;
    if (scout.failure === undefined && !scout.keyframes.hasDiverged)
      this.details = scout.playable.summarise(scout.run, scout.chronicle).details;
  }
}
