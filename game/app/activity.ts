import { FixedStep } from '../../engine/core/fixed-step.ts';
import type { Json } from '../../engine/core/game.ts';
import type { SystemTimer } from '../../engine/core/system-timer.ts';
import type { Playable, Presenter, Run, Staging } from './playable.ts';
import { RecentEvents } from './recent-events.ts';

/** A run on the screen, whoever drives it: a player, a replay or the bot. */
export abstract class Activity {
  readonly playable: Playable;
  readonly run: Run;
  readonly clock: FixedStep;
  readonly recent: RecentEvents;
  presenter: Presenter;
  chronicle: Json;
  /** Set while the diagnostics want the time of each system. */
  timer?: SystemTimer;
  /** How long the run has been over. */
  secondsOver = 0;
  protected readonly staging: Staging;

  constructor(playable: Playable, run: Run, staging: Staging, mostSecondsPerFrame?: number) {
    this.playable = playable;
    this.run = run;
    this.staging = staging;
    this.clock = new FixedStep(playable.definition.stepsPerSecond, mostSecondsPerFrame);
    this.chronicle = playable.chronicler?.begin() ?? null;
    this.recent = new RecentEvents(run.world);
    this.presenter = playable.present(run, staging);
  }

  /** Lets wall time pass. */
  advance(seconds: number): void {
    if (!this.isMoving) return;
    for (let steps = this.clock.advance(seconds); steps > 0 && this.isMoving; steps--) this.tick();
  }

  /** Lets one step's time pass. */
  tick(): void {
    if (this.run.isOver()) {
      this.secondsOver += 1 / this.playable.definition.stepsPerSecond;
      this.presenter.picture.age();
    } else this.present(() => this.playStep());
  }

  /** How far to draw between the last two steps. A world that stands still is drawn where it is. */
  get blend(): number {
    return this.isMoving && !this.run.isOver() ? this.clock.blend : 1;
  }

  /** The time that has passed in the world. */
  get seconds(): number {
    return this.run.world.clock.now / this.playable.definition.stepsPerSecond;
  }

  protected present(step: () => void): void {
    this.timer?.beginStep();
    step();
    this.recent.afterStep();
    this.presenter.picture.age();
    this.presenter.afterStep();
  }

  /** Follows each step that is played or replayed, whether it is shown or not. */
  protected finishStep(): void {
    const broken = this.staging.checksInvariants && this.run.brokenInvariant();
    if (broken) throw new Error(`Step ${this.run.world.clock.steps} broke the invariant "${broken}"`);
    this.playable.chronicler?.afterStep(this.chronicle, this.run);
  }

  abstract get isMoving(): boolean;
  protected abstract playStep(): void;
}
