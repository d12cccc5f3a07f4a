import type { StepInput } from '../../engine/core/input.ts';
import { clamp } from '../../engine/core/math.ts';
import { Playback, type Replay } from '../../engine/replay/index.ts';
import { Activity } from './activity.ts';
import type { Keyframes } from './keyframes.ts';
import type { Playable, Run, Staging } from './playable.ts';
import { isUnderTodaysRules } from './starts.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** A long seek is spread over frames, so that the page keeps answering. */
const SEEK_MS_PER_FRAME = 50;

/** Plays a replay, and seeks by going on from the nearest keyframe. */
export class Viewer extends Activity {
  readonly replay: Replay<StepInput>;
  playing = true;
  speed = 1;
  /** The step that a seek is heading for. */
  target?: number;
  /** What a step threw. Playing stops there. */
  failure?: string;
  readonly keyframes: Keyframes;
  /** The step that was on show when the seek began. */
  private origin = 0;
  private readonly playback: Playback<StepInput>;

  constructor(playable: Playable, run: Run, staging: Staging, replay: Replay<StepInput>, keyframes: Keyframes) {
    super(playable, run, staging, 0.25);
    this.replay = replay;
    this.playback = new Playback(run, replay);
    this.keyframes = keyframes;
    this.keyframes.offer(0, run, this.chronicle);
  }

  get steps(): number {
    return this.playback.steps;
  }

  get length(): number {
    return this.replay.inputs.length;
  }

  /** Whether what is shown may differ from what was played. */
  get hasDiverged(): boolean {
    return this.keyframes.hasDiverged || !isUnderTodaysRules(this.playable, this.replay);
  }

  get isMoving(): boolean {
    return this.playing && this.failure === undefined && (this.run.isOver() || !this.playback.isDone);
  }

  override advance(seconds: number): void {
    if (this.target === undefined) super.advance(seconds * this.speed);
    else this.pursue(this.target);
  }

  seek(step: number): void {
    if (this.target === undefined) this.origin = this.steps;
    this.target = clamp(Math.round(step), 0, this.length);
    this.skipTowards(this.target);
  }

  cancelSeek(): void {
    if (this.target !== undefined) this.seek(this.origin);
  }

  /** Goes to the last keyframe before a step, unless the run already stands between the two. */
  skipTowards(step: number): void {
    const keyframe = this.keyframes.at(step);
    if (this.failure === undefined && this.steps <= step && this.steps >= keyframe.steps) return;
    const [snapshot, chronicle] = keyframe.read();
    this.run.restore(snapshot);
    this.chronicle = chronicle;
    this.playback.steps = keyframe.steps;
    this.failure = undefined;
  }

  stepBy(steps: 1 | -1): void {
    this.playing = false;
    if (steps > 0 && this.target === undefined && !this.playback.isDone && this.failure === undefined) this.tick();
    else this.seek((this.target ?? this.steps) + steps);
  }

  /** Plays unseen for at most this long, and says whether it has reached the step or can go no further. */
  hurryTowards(step: number, ms: number): boolean {
    const untilMs = performance.now() + ms;
    const hasArrived = (): boolean => this.steps >= step || this.failure !== undefined;
    while (!hasArrived() && performance.now() < untilMs) this.playStep();
    return hasArrived();
  }

  protected playStep(): void {
    try {
      this.playback.step();
      this.finishStep();
      this.keyframes.hasDiverged ||= this.playback.mismatch !== undefined;
      this.keyframes.offer(this.steps, this.run, this.chronicle);
    } catch (error) {
      this.failure = String(error);
    }
  }

  private pursue(target: number): void {
    if (this.hurryTowards(target, SEEK_MS_PER_FRAME)) this.target = undefined;
    this.presenter = this.playable.present(this.run, this.staging);
  }
}
