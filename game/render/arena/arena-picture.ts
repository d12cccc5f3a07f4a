import {
  type Arena,
  CATEGORY_TAGS,
  Category,
  STEPS_PER_SECOND,
  shipSlot,
  statusOf,
} from '../../../engine/arena/index.ts';
import { NO_SLOT, type Slot } from '../../../engine/core/handle.ts';
import { clamp } from '../../../engine/core/math.ts';
import { Camera } from '../../../engine/space/camera.ts';
import { outlineBox } from '../figures.ts';
import { MOST_SOURCES } from '../floor.ts';
import { mixColours, WHITE } from '../palette.ts';
import { Picture } from '../picture.ts';
import type { Scene } from '../scene.ts';
import { drawBodies } from './bodies.ts';
import { Costumes } from './costumes.ts';
import { drawForces } from './forces.ts';
import { Frame } from './frame.ts';
import { ShipFigure } from './ship.ts';
import { drawWarnings } from './warnings.ts';

const RIPPLES = 5;
const RIPPLE_SECONDS = 0.9;
/** Lighter bodies than this leave the floor flat. */
const HEAVY = 2.5;
/** The camera leans this share of the way towards a boss, and no further than this, to keep both in view. */
const LEAN_SHARE = 0.3;
const MOST_LEAN = 3;

export class ArenaPicture extends Picture {
  readonly camera: Camera;
  readonly frame: Frame;
  protected readonly yPoints = 'up';
  private readonly arena: Arena;
  private readonly ship = new ShipFigure();
  private readonly ripples = Array.from({ length: RIPPLES }, () => ({ x: 0, y: 0, reach: 0, bornAt: -RIPPLE_SECONDS }));

  constructor(scene: Scene, arena: Arena) {
    super(scene, arena.world.seed, STEPS_PER_SECOND);
    const [width, height] = arena.book.tuning.view;
    const { halfWidth, halfHeight } = arena.bounds;
    this.arena = arena;
    this.frame = new Frame(scene, arena, new Costumes(arena, scene.atlas));
    this.camera = new Camera({
      width,
      height,
      deadZoneWidth: 1.5,
      deadZoneHeight: 1,
      smoothingSeconds: 0.16,
      margin: 5,
    });
    Object.assign(this.camera.bounds, { minX: -halfWidth, minY: -halfHeight, maxX: halfWidth, maxY: halfHeight });
    this.turnToScreen();
    this.offerShip();
    this.camera.snap();
  }

  get theme(): number {
    return this.arena.director.epoch - 1;
  }

  override age(): void {
    super.age();
    this.offerShip();
    this.camera.follow(this.secondsPerStep);
    this.ship.afterStep(this.frame);
  }

  /** Sends a wave through the floor, in place of the oldest one unless that is still young. */
  ripple(x: number, y: number, reach: number): void {
    const oldest = this.ripples.reduce((first, ripple) => (ripple.bornAt < first.bornAt ? ripple : first));
    const { now } = this.particles;
    if (now - oldest.bornAt > RIPPLE_SECONDS * 0.7 || reach > 2 * oldest.reach)
      Object.assign(oldest, { x, y, reach, bornAt: now });
  }

  override draw(blend: number): void {
    this.turnToScreen();
    super.draw(blend);
  }

  /** An upright screen frames the same world, turned on its side. */
  private turnToScreen(): void {
    const { camera, scene } = this;
    const { width, height } = camera.settings;
    if (width > height !== scene.width >= scene.height)
      camera.settings = { ...camera.settings, width: height, height: width };
  }

  protected layFloor(blend: number, time: number): void {
    const { floor, pen, layers } = this.scene;
    const { halfWidth, halfHeight } = this.arena.bounds;
    const { frame } = this;
    Object.assign(frame, { blend, time });
    floor.spacing = 1.25;
    floor.bounds.set([-halfWidth, -halfHeight, halfWidth, halfHeight]);
    outlineBox(
      pen.on(layers.structures).ink(floor.line, 0.35, 1),
      -halfWidth - 0.2,
      -halfHeight - 0.2,
      halfWidth + 0.2,
      halfHeight + 0.2,
      0.4,
    );
    outlineBox(
      pen.ink(mixColours(floor.line, WHITE, 0.65), 1, 1, 1, 1.4),
      -halfWidth,
      -halfHeight,
      halfWidth,
      halfHeight,
    );
    const ship = shipSlot(this.arena);
    if (ship !== NO_SLOT) floor.bend(frame.x(ship), frame.y(ship), 0, 3.2, 1.7, 0, 1.1);
  }

  protected drawWorld(_blend: number, time: number): void {
    const { frame } = this;
    drawForces(frame);
    this.bendFloor(time);
    drawBodies(frame);
    if (!this.arena.run.killedBy) this.ship.draw(frame, statusOf(this.arena));
    drawWarnings(frame);
  }

  private bendFloor(time: number): void {
    const { floor, view } = this.scene;
    const { store, body } = this.arena;
    for (const { x, y, reach, bornAt } of this.ripples) {
      const left = 1 - Math.max(0, time - bornAt) / RIPPLE_SECONDS;
      if (left > 0)
        floor.bend(
          x,
          y,
          reach * (1 - left * left),
          1.2 + reach * 0.1,
          reach * 0.22 * left,
          0,
          Math.min(1, reach / 9) * left,
        );
    }
    const { slots, count } = store.having(CATEGORY_TAGS[Category.enemy]);
    for (let i = 0; i < count && floor.sources < MOST_SOURCES; i++) {
      const slot = slots[i];
      const width = 1.2 + body.radius[slot] * 1.8;
      if (body.inertia[slot] < HEAVY || !view.sees(this.frame.x(slot), this.frame.y(slot), 2 * width)) continue;
      floor.bend(this.frame.x(slot), this.frame.y(slot), 0, width, width * 0.5, 0, 0.3);
    }
  }

  private offerShip(): void {
    const { store, director, transform } = this.arena;
    const ship = shipSlot(this.arena);
    if (ship === NO_SLOT) return;
    const boss = store.slotOf(director.boss);
    const leaning = (along: { [slot: Slot]: number }): number =>
      along[ship] + (boss === NO_SLOT ? 0 : clamp((along[boss] - along[ship]) * LEAN_SHARE, -MOST_LEAN, MOST_LEAN));
    this.camera.offer(leaning(transform.x), leaning(transform.y));
  }
}
