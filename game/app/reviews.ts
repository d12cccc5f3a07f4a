import { signal } from '@preact/signals';
import type { StepInput } from '../../engine/core/input.ts';
import { type Replay, readReplay, startRun } from '../../engine/replay/index.ts';
import type { PastRun } from '../storage/history.ts';
import type { Client } from './client.ts';
import { Keyframes } from './keyframes.ts';
import { t } from './text.ts';
import { Viewer } from './viewer.ts';

/** What the report screen shows. A replay may be lost while its summary is not. */
export interface Review {
  run: PastRun;
  replay?: Replay<StepInput>;
  keyframes?: Keyframes;
}

/** Looking back at runs: from the history, or from a file. */
export class Reviews {
  readonly current = signal<Review | undefined>(undefined);
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  async openPast(run: PastRun): Promise<void> {
    const text = await this.client.saves.replays.get(run.id);
    const review: Review = { run };
    await this.client.shell.notices.guard(() => {
      if (text === undefined) throw new Error(t('report.noReplay'));
      review.replay = this.read(text, t('report.storedReplay'));
    });
    this.open(review);
  }

  /** Throws, naming the file, if it is not a replay of one of these games. */
  openReplay(text: string, name: string): void {
    const replay = this.read(text, name);
    const { game, seed, outcome } = replay;
    this.open({ run: { id: '', game, seed, outcome, title: name, endedAt: 0, marks: [], category: '' }, replay });
  }

  async watch(): Promise<void> {
    const { client } = this;
    const review = this.current.peek();
    if (!review?.replay) return;
    const { replay } = review;
    review.keyframes ??= new Keyframes();
    try {
      const playable = client.playable(replay.game);
      const run = await startRun(playable.definition, replay);
      client.show(new Viewer(playable, run, client.staging(false), replay, review.keyframes));
      client.shell.send({ type: 'watch' });
    } catch (error) {
      client.shell.notices.post(t('viewer.cannotPlay', { cause: (error as Error).message }));
    }
  }

  private read(text: string, name: string): Replay<StepInput> {
    const replay = readReplay<StepInput>(text, name);
    const { game } = replay;
    if (!Object.hasOwn(this.client.playables, game)) throw new Error(t('files.otherGame', { name, game }));
    return replay;
  }

  private open(review: Review): void {
    this.client.runs.pause();
    this.current.value = review;
    this.client.shell.send({ type: 'review' });
  }
}
