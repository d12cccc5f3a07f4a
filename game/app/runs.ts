import type { Json } from '../../engine/core/game.ts';
import { MAX_REPLAY_STEPS, writeReplay } from '../../engine/replay/index.ts';
import type { PastRun } from '../storage/history.ts';
import type { SuspendedRun } from '../storage/suspended.ts';
import type { Client } from './client.ts';
import { Play, type Start } from './play.ts';
import { randomSeed, startAfresh, startFromViewer, startSuspended, suspend } from './starts.ts';
import { t } from './text.ts';
import type { Viewer } from './viewer.ts';

/** How long the world stays on screen after a run has ended. */
const AFTERMATH_SECONDS = { arena: 2.4, platformer: 0.2 };
/** A browser may end a page with no warning, so a run is also saved at each lull that comes this long after a save. */
const AUTOSAVE_SECONDS = 20;

/** The life of the run that is being played: its start, its pauses, its saves and its end. */
export class Runs {
  private saved = { steps: 0, seconds: 0 };
  private result?: PastRun;
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  get play(): Play | undefined {
    const activity = this.client.activity.value;
    return activity instanceof Play ? activity : undefined;
  }

  async start(game: string, setup?: Json, seed = randomSeed()): Promise<void> {
    this.begin(await startAfresh(this.client.playable(game), seed, setup));
    await this.client.saves.retireOldSuspended();
  }

  async takeOver(viewer: Viewer): Promise<void> {
    this.begin(startFromViewer(viewer));
    await this.client.saves.retireOldSuspended();
  }

  /** A run under way is saved first, so that it can still be continued. */
  begin(start: Start, live = true): Play {
    const { client } = this;
    this.save();
    const play = new Play(start, client.staging(live), client.devices);
    this.saved = { steps: 0, seconds: -Infinity };
    this.result = undefined;
    client.devices.forgetPresses();
    client.show(play);
    client.shell.send({ type: 'play' });
    return play;
  }

  /** The run takes a new id, so that two tabs which continue it do not overwrite each other. */
  async continue(run: SuspendedRun & { id: string }): Promise<void> {
    const { client } = this;
    try {
      const start = await startSuspended(client.playable(run.game), run);
      this.begin(start);
      if (client.saves.suspend((this.play as Play).id, run)) client.saves.dropSuspended(run.id);
      this.saved.steps = start.recorder.steps;
      this.pause();
    } catch (error) {
      client.shell.notices.post(t('run.cannotContinue', { cause: (error as Error).message }));
    }
  }

  pause(): void {
    const { play, client } = this;
    if (!play || play.run.isOver() || client.shell.screen.peek() !== 'play') return;
    play.recorder.pause();
    client.shell.send({ type: 'pause' });
    this.save();
  }

  resume(): void {
    if (this.client.display.isLost) return;
    this.play?.recorder.resume();
    this.client.devices.forgetPresses();
    this.client.shell.send({ type: 'back' });
  }

  save(): void {
    const { play, client } = this;
    if (!play?.isLive || this.result || client.shell.crash.peek() || play.recorder.steps === this.saved.steps) return;
    // A save that fails is tried again at the next chance, since room may have been made by then.
    if (client.saves.suspend(play.id, suspend(play))) this.saved.steps = play.recorder.steps;
    this.saved.seconds = play.seconds;
  }

  quit(): void {
    this.save();
    this.client.shell.send({ type: 'quit' });
  }

  /** Ends the run where it stands, and shows its report. */
  finish(): void {
    const { play, client } = this;
    if (!play) return;
    client.reviews.current.value = {
      run: this.record(play),
      replay: play.recorder.toReplay(),
      keyframes: play.keyframes,
    };
    client.shell.send({ type: 'finish' });
  }

  afterFrame(): void {
    const { play, client } = this;
    if (!play?.isLive || client.shell.screen.peek() !== 'play') return;
    const { reward, record } = play.run.world.flow;
    const { steps } = play.recorder;
    if (reward && steps < MAX_REPLAY_STEPS) play.keyframes.offer(steps, play.run, play.chronicle);
    if ((reward || record.phase === 'transition') && play.seconds > this.saved.seconds + AUTOSAVE_SECONDS) this.save();
    if (play.run.isOver()) this.record(play);
    if (play.secondsOver >= AFTERMATH_SECONDS[play.playable.name]) this.finish();
  }

  /** Moves the run into the history, once. */
  private record(play: Play): PastRun {
    if (this.result) return this.result;
    const { id, playable, run, chronicle, marks } = play;
    const replay = play.recorder.toReplay();
    if (playable.isAssisted(run)) marks.add('assisted');
    const { game, seed, outcome } = replay;
    this.result = {
      id,
      game,
      seed,
      outcome,
      endedAt: Date.now(),
      marks: [...marks],
      ...playable.summarise(run, chronicle),
    };
    if (!play.isLive) return this.result;
    this.client.saves.dropSuspended(id);
    this.client.saves.addRun(this.result, writeReplay(replay));
    return this.result;
  }
}
