import type { Game, Json } from '../core/game.ts';
import { exactJson } from './exact-json.ts';
import { MAX_REPLAY_STEPS, PRODUCT_VERSION, type Replay, type ReplayHeader } from './replay.ts';

/** What recording and playback need of a run. */
export type Replayable<Input> = Pick<Game<Input>, 'step' | 'pause' | 'resume' | 'outcome'> & { checksum(): number };

/** Steps a run, and keeps its input and checksums. */
export class Recorder<Input = Json> {
  private readonly run: Replayable<Input>;
  private readonly replay: Replay<Input>;
  private lastText = '';
  private threw = false;

  /** `run` must stand where `header` starts it. By default there is a checksum for each second. */
  constructor(run: Replayable<Input>, header: ReplayHeader, checksumEvery = Math.ceil(header.stepsPerSecond)) {
    const { game, stepsPerSecond, seed, setup, start, contentHash, publicOnly } = header;
    this.run = run;
    this.replay = {
      ...{ game, stepsPerSecond, seed, setup, start, contentHash, publicOnly, productVersion: PRODUCT_VERSION },
      ...{ outcome: {}, inputs: [], pauses: [], checksumEvery, checksums: [] },
    };
  }

  /** Carries on from a replay's first `steps` steps, which is where `run` must stand. */
  static continuing<Input>(run: Replayable<Input>, past: Replay<Input>, steps = past.inputs.length): Recorder<Input> {
    const recorder = new Recorder(run, past, past.checksumEvery);
    recorder.replay.inputs = past.inputs.slice(0, steps);
    recorder.replay.pauses = past.pauses.filter((at) => at <= steps);
    recorder.replay.checksums = past.checksums.slice(0, Math.floor(steps / past.checksumEvery));
    return recorder;
  }

  get steps(): number {
    return this.replay.inputs.length;
  }

  /** Records the input first, so that a step that throws is in the replay, and plays exactly what it recorded. */
  step(input: Input): void {
    const { inputs, checksums, checksumEvery } = this.replay;
    if (inputs.length === MAX_REPLAY_STEPS) {
      this.stepPastLimit(input);
      return;
    }
    const text = exactJson(input as Json, 'input');
    inputs.push(text === this.lastText ? inputs[inputs.length - 1] : JSON.parse(text));
    this.lastText = text;
    try {
      this.run.step(inputs[inputs.length - 1]);
      if (inputs.length % checksumEvery === 0) checksums.push(this.run.checksum());
    } catch (error) {
      this.fail(error);
      throw error;
    }
  }

  pause(): void {
    const { pauses } = this.replay;
    if (pauses.at(-1) !== this.steps) pauses.push(this.steps);
    this.run.pause?.();
  }

  resume(): void {
    this.run.resume?.();
  }

  /** The run so far. Recording may go on afterwards, and it works after a crash. */
  toReplay(): Replay<Input> {
    const ending = this.ending();
    const { inputs, pauses, checksums } = this.replay;
    return { ...this.replay, ...ending, inputs: [...inputs], pauses: [...pauses], checksums: [...checksums] };
  }

  /** The game goes on, and the replay ends at the longest that can be read back. */
  private stepPastLimit(input: Input): void {
    Object.assign(this.replay, this.ending());
    this.run.step(input);
  }

  private ending(): Partial<Replay<Input>> {
    if (this.replay.finalChecksum !== undefined) return {};
    let outcome = {};
    try {
      outcome = this.run.outcome?.() ?? {};
      if (!this.threw) return { outcome, finalChecksum: this.run.checksum() };
    } catch (error) {
      this.fail(error);
    }
    return { outcome };
  }

  private fail(error: unknown): void {
    const { checksums, checksumEvery } = this.replay;
    this.threw = true;
    this.replay.failure ??= error instanceof Error ? error.message : String(error);
    checksums.length = Math.floor(Math.max(0, this.steps - 1) / checksumEvery);
  }
}
