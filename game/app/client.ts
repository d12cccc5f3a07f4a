import { computed, effect, signal } from '@preact/signals';
import type { Sound } from '../audio/sound.ts';
import { Devices } from '../input/devices.ts';
import type { Display } from '../render/display.ts';
import { compilePalette } from '../render/palette.ts';
import { Governor } from '../render/quality.ts';
import type { Saves } from '../storage/saves.ts';
import type { Settings } from '../storage/settings.ts';
import type { Activity } from './activity.ts';
import { playableArena } from './arena/playable.ts';
import { Backdrop } from './backdrop.ts';
import type { Content } from './content.ts';
import { FrameMeter } from './frame-meter.ts';
import { playablePlatformer } from './platformer/playable.ts';
import type { Tilesets } from './platformer/tilesets.ts';
import { Play } from './play.ts';
import type { GameName, Playable, Run, Staging } from './playable.ts';
import { Reviews } from './reviews.ts';
import { Runs } from './runs.ts';
import type { Shell } from './shell.ts';
import { randomSeed } from './starts.ts';

export interface Parts {
  shell: Shell;
  content: Content;
  saves: Saves;
  display: Display;
  sound: Sound;
  tilesets: Tilesets;
}

const MENU_MOOD = { intensity: 0, theme: 0, ambience: 'space' };

/** The running game: what is on the screen, and the frame that moves it. */
export class Client {
  readonly shell;
  readonly content;
  readonly saves;
  readonly display;
  readonly sound;
  readonly tilesets;
  readonly devices: Devices;
  readonly playables: Record<GameName, Playable>;
  readonly runs = new Runs(this);
  readonly reviews = new Reviews(this);
  readonly meter = new FrameMeter();
  readonly activity = signal<Activity | undefined>(undefined);
  /** Counts drawn frames. The interface reads the run whenever it changes. */
  readonly frames = signal(0);
  readonly prefersCalm = signal(false);
  readonly reducesEffects = computed(() => {
    const { reducedEffects } = this.settings;
    return reducedEffects === 'system' ? this.prefersCalm.value : reducedEffects === 'on';
  });
  /** Development tools may slow time, check each step, and draw over the world. */
  timeScale = 1;
  checksInvariants = false;
  overlay?: (activity: Activity) => void;

  constructor({ shell, content, saves, display, sound, tilesets }: Parts) {
    this.shell = shell;
    this.content = content;
    this.saves = saves;
    this.display = display;
    this.sound = sound;
    this.tilesets = tilesets;
    this.devices = new Devices(saves.settings.current);
    this.playables = {
      arena: playableArena(content.arena),
      platformer: playablePlatformer(content.platformer, saves, tilesets),
    };
    effect(() => sound.setLevels(this.settings));
    effect(() => {
      if (!/^(report|viewer)$/.test(shell.screen.value)) this.reviews.current.value = undefined;
    });
    effect(() => {
      display.scene.palette = compilePalette(content.client.get(`palette:${this.settings.palette}`, 'palette'));
    });
  }

  get settings(): Settings {
    return this.saves.settings.current.value;
  }

  playable(game: string): Playable {
    if (!Object.hasOwn(this.playables, game)) throw new Error(`There is no game called "${game}"`);
    return this.playables[game as GameName];
  }

  staging(live: boolean): Staging {
    return { scene: this.display.scene, cues: this.sound, live, checksInvariants: this.checksInvariants };
  }

  show(activity: Activity): void {
    this.activity.value = activity;
    this.display.governor = new Governor();
  }

  showBackdrop(seed = randomSeed()): void {
    const { arena } = this.playables;
    const run = arena.definition.create({ seed, setup: arena.showcase?.(seed) as never }) as Run;
    this.show(new Backdrop(arena, run, this.display.scene));
  }

  /** Lets this much wall time pass, and draws. */
  frame(seconds: number): void {
    this.devices.poll();
    const activity = this.currentActivity();
    const screen = this.shell.screen.peek();
    const startMs = performance.now();
    if (activity instanceof Backdrop || screen === 'viewer') activity.advance(seconds * this.timeScale);
    else if (screen === 'play') this.runs.play?.advance(seconds, this.timeScale * this.settings.gameSpeed);
    const steppedMs = performance.now();
    this.draw(this.timeScale > 0 ? activity.blend : 1);
    this.meter.add(seconds * 1000, steppedMs - startMs, performance.now() - steppedMs);
    if (!this.reviews.afterFrame(performance.now() - startMs)) this.display.governor.observe(seconds);
    const heard = screen === 'play' || screen === 'viewer';
    this.sound.follow(
      heard
        ? activity.presenter.mood()
        : { ...MENU_MOOD, theme: activity instanceof Play ? activity.presenter.picture.theme : 0 },
    );
    this.runs.afterFrame();
  }

  prepareDisplay(): void {
    const { quality, shake, damageNumbers } = this.settings;
    this.display.prepare({ quality, shake, damageNumbers, reduced: this.reducesEffects.peek() });
  }

  draw(blend: number): void {
    const activity = this.currentActivity();
    this.prepareDisplay();
    activity.presenter.picture.draw(blend);
    this.overlay?.(activity);
    this.display.paint();
    this.frames.value++;
  }

  /** In the menus the bot plays, and the last run is let go. */
  private currentActivity(): Activity {
    const activity = this.activity.peek();
    if (!activity || (activity instanceof Backdrop ? activity.isSpent : this.shell.isInMenus)) this.showBackdrop();
    return this.activity.peek() as Activity;
  }
}
