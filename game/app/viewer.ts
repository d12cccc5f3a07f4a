import type { StepInput } from '../../engine/core/input.ts';
import { clamp } from '../../engine/core/math.ts';
import { Playback, type Replay } from '../../engine/replay/index.ts';
import { Activity } from './activity.ts';
import { Keyframes } from './keyframes.ts';
import type { Playable, Run, Staging } from './playable.ts';
import { isUnderTodaysRules } from './starts.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** A long seek is spread over frames, so that the page keeps answering. */
const SEEK_MS_PER_FRAME = 100;

/** Plays a replay, and seeks by going on from the nearest keyframe. */
export class Viewer extends Activity {
  readonly replay: Replay<StepInput>;
  playing = true;
  speed = 1;
  /** The step that a seek is heading for. */
  target?: number;
  /** What a step threw. Playing stops there. */
  failure?: string;
  private readonly playback: Playback<StepInput>;
  private readonly keyframes: Keyframes;

  constructor(playable: Playable, run: Run, staging: Staging, replay: Replay<StepInput>, keyframes = new Keyframes()) {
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
    return this.playback.mismatch !== undefined || !isUnderTodaysRules(this.playable, this.replay);
  }

  get isMoving(): boolean {
    return this.playing && this.failure === undefined && (this.run.isOver() || !this.playback.isDone);
  }

  override advance(seconds: number): void {
    if (this.target === undefined) super.advance(seconds * this.speed);
    else this.pursue(this.target);
  }

  seek(step: number): void {
    this.target = clamp(Math.round(step), 0, this.length);
    const keyframe = this.keyframes.at(this.target);
    if (this.failure === undefined && this.steps <= this.target && this.steps >= keyframe.steps) return;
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

  protected playStep(): void {
    try {
      this.playback.step();
      this.finishStep();
      this.keyframes.offer(this.steps, this.run, this.chronicle);
    } catch (error) {
      this.failure = String(error);
    }
  }

  private pursue(target: number): void {
    const until = performance.now() + SEEK_MS_PER_FRAME;
    const arrived = (): boolean => this.steps >= target || this.failure !== undefined;
    while (!arrived() && performance.now() < until) this.playStep();
    this.presenter = this.playable.present(this.run, this.staging);
    if (arrived()) this.target = undefined;
  }
}
