import { IDLE_INPUT, type StepInput } from '../../engine/core/input.ts';
import { SILENCE } from '../audio/cue.ts';
import type { Scene } from '../render/scene.ts';
import { Activity } from './activity.ts';
import type { Playable, Run } from './playable.ts';

/** A backdrop starts again before its crowd grows costly. */
const MOST_SECONDS = 60;
const BESIDE_THE_MENU = 0.2;

/** The bot, playing silently behind the menus. */
export class Backdrop extends Activity {
  private readonly bot: () => StepInput;

  constructor(playable: Playable, run: Run, scene: Scene) {
    super(playable, run, { scene, cues: SILENCE, live: false });
    this.presenter.picture.offset = BESIDE_THE_MENU;
    this.bot = playable.definition.bot?.(run, { seed: run.world.seed, skill: 1 }) ?? (() => IDLE_INPUT);
  }

  get isMoving(): boolean {
    return !this.staging.scene.effects.calm;
  }

  get isSpent(): boolean {
    return this.secondsOver > 2 || this.seconds > MOST_SECONDS;
  }

  protected playStep(): void {
    this.run.step(this.bot());
  }
}
