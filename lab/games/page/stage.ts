import type { Game, RunOptions } from '../../../engine/core/game.ts';
import type { StepInput } from '../../../engine/core/input.ts';
import { writeReplay } from '../../../engine/replay/index.ts';
import type { Client } from '../../../game/app/client.ts';
import type { MenuPage } from '../../../game/app/screens.ts';
import { startAfresh } from '../../../game/app/starts.ts';
import { SETTINGS } from '../../../game/storage/settings.ts';
import { offerToLab } from '../../index.ts';

export type StagedScreen = MenuPage | 'main' | 'pause' | 'report';

/** Lets the lab drive the real client. Once it has, nothing moves or is drawn but when the lab asks. */
export class Stage {
  private readonly client: Client;
  private readonly stopFrames: () => void;

  constructor(client: Client, stopFrames: () => void) {
    this.client = client;
    this.stopFrames = stopFrames;
  }

  /** `--open` gets the replay viewer, where a run can be scrubbed and taken over. */
  offer(): void {
    const { playables, reviews } = this.client;
    for (const [name, { definition }] of Object.entries(playables)) {
      const { stepsPerSecond, randomInput } = definition;
      offerToLab(
        { stepsPerSecond, randomInput, create: (options: RunOptions) => this.create(name, options) },
        {
          name,
          render: () => this.client.draw(1),
          show: (screen) => this.show(screen as StagedScreen),
          watch(replay): Promise<void> {
            reviews.openReplay(writeReplay(replay), name);
            return reviews.watch();
          },
        },
      );
    }
  }

  /** Shows a new run with its HUD. Stepping what it returns steps the cosmetics too. */
  async create(game: string, { seed, setup }: RunOptions): Promise<Game<StepInput>> {
    const { client } = this;
    this.takeClock();
    const play = client.runs.begin(await startAfresh(client.playable(game), seed, setup), false);
    const { run } = play;
    return {
      step: (input) => (run.isOver() ? play.tick() : play.step(input)),
      state: () => run.state(),
      checksum: () => run.checksum(),
      snapshot: () => run.snapshot(),
      restore(snapshot): void {
        run.restore(snapshot);
        play.presenter = play.playable.present(run, client.staging(false));
      },
      pause: () => run.pause(),
      resume: () => run.resume(),
      isOver: () => run.isOver(),
      outcome: () => run.outcome(),
      counters: () => run.counters(),
    };
  }

  /**
   * The pause screen and the report are those of the run that is staged. The others stand before a backdrop
   * that has played no step, so that a change to the rules leaves their pictures alone.
   */
  show(screen: StagedScreen): void {
    const { client } = this;
    const { shell, runs } = client;
    this.takeClock();
    if (screen === 'pause') runs.pause();
    else if (screen === 'report') runs.finish();
    else {
      for (const type of ['quit', 'back', 'back'] as const) shell.send({ type });
      if (screen !== 'main') shell.send({ type: screen });
      client.showBackdrop(1);
    }
  }

  private takeClock(): void {
    const { client } = this;
    this.stopFrames();
    // The lab checks invariants in runs of its own, and here they would only slow a capture.
    client.checksInvariants = false;
    document.documentElement.dataset.still = '';
    client.saves.settings.current.value = { ...SETTINGS.fallback, quality: 'high', reducedEffects: 'off', muted: true };
    client.devices.lastUsed.value = 'mouse';
    // The first steps of a run already ask how much to emit, and where the view is.
    client.prepareDisplay();
  }
}
