import { effect, signal } from '@preact/signals';
import type { Json } from '../../../engine/core/game.ts';
import { type Entity, NO_ENTITY } from '../../../engine/core/handle.ts';
import type { Activity } from '../../app/activity.ts';
import type { Client } from '../../app/client.ts';
import type { GameName } from '../../app/playable.ts';
import { outlineBox } from '../../render/figures.ts';
import { WHITE } from '../../render/palette.ts';
import { ARENA_KIT } from './arena-kit.ts';
import type { Kit } from './kit.ts';
import { log } from './log.ts';
import { PLATFORMER_KIT } from './platformer-kit.ts';

export const KITS: Record<GameName, Kit> = { arena: ARENA_KIT, platformer: PLATFORMER_KIT };

/** How near a click must be to an entity's centre to pick it, as a share of the view's height. */
const PICK_REACH = 0.06;

/** The development tools of both games. A release imports nothing from this folder. */
export class Tools {
  readonly showsBodies = signal(false);
  readonly showsGrid = signal(false);
  readonly showsPanel = signal(false);
  readonly frozen = signal(false);
  readonly timeScale = signal(1);
  readonly inspected = signal<Entity>(NO_ENTITY);
  /** What a click on the world makes. With nothing here, it inspects. */
  readonly spawning = signal('');
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
    client.checksInvariants = true;
    client.overlay = (activity) => this.draw(activity);
    addEventListener('keydown', (event) => this.keyDown(event), true);
    effect(() => {
      client.timeScale = this.frozen.value ? 0 : this.timeScale.value;
    });
    effect(() => log('screen', client.shell.screen.value));
  }

  command(command: Json): void {
    const { play } = this.client.runs;
    log('command', play ? JSON.stringify(command) : 'ignored, because no run is being played');
    play?.marks.add('assisted');
    play?.send({ command });
  }

  /** A click on the world, as shares of the window. */
  click(across: number, down: number): void {
    const { run, playable } = this.client.activity.peek() as Activity;
    const { view } = this.client.display.scene;
    const [x, y] = [view.toWorldX(across * view.screenWidth), view.toWorldY(down * view.screenHeight)];
    if (this.spawning.value) {
      this.command(KITS[playable.name].spawn(run, this.spawning.value, x, y));
      return;
    }
    const { store } = run.world;
    const away = store
      .living()
      .map((slot) => ({ slot, distance: Math.hypot(store.transform.x[slot] - x, store.transform.y[slot] - y) }));
    const [nearest] = away.sort((a, b) => a.distance - b.distance);
    this.inspected.value =
      nearest?.distance * view.scale < PICK_REACH * view.screenHeight ? store.origin.handle[nearest.slot] : NO_ENTITY;
  }

  private keyDown(event: KeyboardEvent): void {
    const toggle = { F2: this.showsBodies, F4: this.showsGrid, F6: this.showsPanel, Backquote: this.frozen }[
      event.code
    ];
    if (event.target instanceof HTMLInputElement && event.target.type === 'text' && !event.code.startsWith('F')) return;
    if (toggle) toggle.value = !toggle.value;
    else if (event.code === 'F3') this.timeScale.value = this.timeScale.value === 1 ? 0.25 : 1;
    else if (event.code === 'Period' && this.client.shell.screen.peek() === 'play') {
      const { play } = this.client.runs;
      this.frozen.value = true;
      if (play?.isMoving) play.tick();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private draw({ run, playable, presenter }: Activity): void {
    const { scene } = this.client.display;
    const { pen, palette, view } = scene;
    pen.on(scene.layers.overlay);
    if (this.showsGrid.peek()) KITS[playable.name].drawGrid(scene, run);
    if (this.showsBodies.peek()) {
      KITS[playable.name].drawBodies(scene, run);
      const { pose, settings, bounds } = presenter.picture.camera;
      const [across, down] = [settings.deadZoneWidth / 2, settings.deadZoneHeight / 2];
      pen.ink(palette.trickster, 0.9, 0);
      outlineBox(pen, pose.x - across, pose.y - down, pose.x + across, pose.y + down);
      outlineBox(pen, bounds.minX, bounds.minY, bounds.maxX, bounds.maxY);
    }
    const { store } = run.world;
    const slot = store.slotOf(this.inspected.peek());
    if (slot < 0) return;
    pen
      .ink(WHITE, 1, 0)
      .shape(
        scene.atlas.mark('shape:mark/brackets'),
        store.transform.x[slot],
        store.transform.y[slot],
        (0.035 * view.screenHeight) / view.scale,
      );
  }
}
