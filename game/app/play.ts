import type { Json } from '../../engine/core/game.ts';
import { IDLE_INPUT, type StepInput } from '../../engine/core/input.ts';
import type { Recorder, ReplayHeader } from '../../engine/replay/index.ts';
import type { Devices } from '../input/devices.ts';
import { Sampler } from '../input/sampler.ts';
import type { Marks } from '../storage/history.ts';
import { Activity } from './activity.ts';
import { Keyframes } from './keyframes.ts';
import type { Playable, Run, Staging } from './playable.ts';

/** A run that is ready to be played from where it stands. */
export interface Start {
  playable: Playable;
  run: Run;
  header: ReplayHeader;
  recorder: Recorder<StepInput>;
  marks: Marks;
  /** The story so far, for a run that does not start at its beginning. */
  chronicle?: Json;
}

/** A run that someone is playing. Every step goes through its recorder. */
export class Play extends Activity {
  readonly id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  readonly header: ReplayHeader;
  readonly recorder: Recorder<StepInput>;
  readonly marks: Set<Marks[number]>;
  /** Taken at choices, where the world stands still, so that the run's replay seeks at once. */
  readonly keyframes = new Keyframes();
  lastInput: Readonly<StepInput> = IDLE_INPUT;
  private readonly sampler: Sampler;

  constructor({ playable, run, header, recorder, marks, chronicle }: Start, staging: Staging, devices: Devices) {
    const ownMarks = new Set(marks);
    super(playable, run, { ...staging, marks: ownMarks });
    this.header = header;
    this.recorder = recorder;
    this.chronicle = chronicle ?? this.chronicle;
    this.marks = ownMarks;
    this.sampler = new Sampler(devices, this.presenter.sights);
  }

  /** False for a run that the lab has staged, which is neither saved nor reported. */
  get isLive(): boolean {
    return this.staging.live;
  }

  get isMoving(): boolean {
    const { flow } = this.run.world;
    return !flow.paused && flow.reward === undefined;
  }

  override advance(seconds: number, speed = 1): void {
    if (speed < 1 && this.isMoving && !this.run.isOver()) this.marks.add('assisted');
    super.advance(seconds * speed);
  }

  /** Plays one step with a given input in place of the devices'. */
  step(input: StepInput): void {
    this.present(() => this.record(input));
  }

  /** Plays a step that carries a choice or a command, with the controls as they last were. */
  send(message: Pick<StepInput, 'choice' | 'command'>): void {
    if (this.run.isOver()) return;
    const { paused } = this.run.world.flow;
    if (paused) this.recorder.resume();
    this.step({ ...this.lastInput, choice: undefined, command: undefined, ...message });
    if (paused) this.recorder.pause();
  }

  protected playStep(): void {
    this.record(this.sampler.sample());
    if (this.sampler.assisted) this.marks.add('assisted');
  }

  private record(input: StepInput): void {
    this.lastInput = input;
    this.recorder.step(input);
    this.finishStep();
  }
}
