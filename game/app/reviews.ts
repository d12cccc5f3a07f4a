import { signal } from '@preact/signals';
import type { StepInput } from '../../engine/core/input.ts';
import { type Replay, readReplay, startRun } from '../../engine/replay/index.ts';
import type { PastRun } from '../storage/history.ts';
import type { Client } from './client.ts';
import { Keyframes } from './keyframes.ts';
import { Survey } from './survey.ts';
import { t } from './text.ts';
import { Viewer } from './viewer.ts';

/** What the report screen shows. A replay may be lost while its summary is not. */
export interface Review {
  run: PastRun;
  replay?: Replay<StepInput>;
  keyframes: Keyframes;
  survey?: Survey;
}

/** A survey stops this long into a frame: in time for the next while a replay plays, and later while nothing moves. */
const SURVEY_UNTIL_MS = { moving: 11, still: 40 };

/** Looking back at runs: from the history, or from a file. */
export class Reviews {
  readonly current = signal<Review | undefined>(undefined);
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  async openPast(run: PastRun): Promise<void> {
    const text = await this.client.saves.replays.get(run.id);
    const review: Review = { run, keyframes: new Keyframes() };
    await this.client.shell.notices.guard(() => {
      if (text === undefined) throw new Error(t('report.noReplay'));
      review.replay = this.read(text, t('report.storedReplay'));
    });
    await this.open(review);
  }

  /** Throws, naming the file, if it is not a replay of one of these games. */
  async openReplay(text: string, name: string): Promise<void> {
    const replay = this.read(text, name);
    const { game, seed, outcome } = replay;
    const run = { id: '', game, seed, outcome, title: name, endedAt: 0, marks: [], category: '' };
    await this.open({ run, replay, keyframes: new Keyframes() });
  }

  async watch(): Promise<void> {
    const { client } = this;
    const review = this.current.peek();
    if (!review?.replay) return;
    const { replay, keyframes } = review;
    try {
      review.survey ??= new Survey(await this.viewerOf(replay, keyframes));
      client.show(await this.viewerOf(replay, keyframes));
      client.shell.send({ type: 'watch' });
    } catch (error) {
      client.shell.notices.post(t('viewer.cannotPlay', { cause: (error as Error).message }));
    }
  }

  /** Gives the survey what is left of a frame. Says whether the frame was made long on purpose. */
  afterFrame(spentMs: number): boolean {
    const { activity, shell } = this.client;
    const viewer = activity.peek();
    const isWatching = viewer instanceof Viewer && shell.screen.peek() === 'viewer';
    if (isWatching && viewer.target !== undefined) return true;
    const survey = this.current.peek()?.survey;
    if (!survey || survey.isDone) return false;
    const isMoving = isWatching && viewer.isMoving;
    survey.work(Math.max(1, SURVEY_UNTIL_MS[isMoving ? 'moving' : 'still'] - spentMs));
    return !isMoving;
  }

  private async viewerOf(replay: Replay<StepInput>, keyframes: Keyframes): Promise<Viewer> {
    const playable = this.client.playable(replay.game);
    const run = await startRun(playable.definition, replay);
    return new Viewer(playable, run, this.client.staging(false), replay, keyframes);
  }

  private read(text: string, name: string): Replay<StepInput> {
    const replay = readReplay<StepInput>(text, name);
    const { game } = replay;
    if (!Object.hasOwn(this.client.playables, game)) throw new Error(t('files.otherGame', { name, game }));
    return replay;
  }

  private async open(review: Review): Promise<void> {
    const { run, replay, keyframes } = review;
    if (replay && run.details == null) {
      // A replay that cannot start still has its summary, and watching it says what is wrong.
      const scout = await this.viewerOf(replay, keyframes).catch(() => undefined);
      review.survey = scout && new Survey(scout);
    }
    this.client.runs.pause();
    this.current.value = review;
    this.client.shell.send({ type: 'review' });
  }
}
