import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { query } from '../../core/query.ts';
import { TileBox } from '../../space/tiles.ts';
import { moveBox } from '../../space/tiles-move.ts';
import { PlatformerEvent } from '../event-types.ts';
import type { Platformer } from '../platformer.ts';
import { SECONDS_PER_STEP } from '../time.ts';

/** A box around the entity's position, in pixels. */
export const Body = component('body', { halfWidth: 0, halfHeight: 0 });

/** A body that falls and is stopped by tiles. Speeds are in pixels a second. `wall` and `facing` are -1 for left. */
export const Motion = component(
  'motion',
  { vx: 0, vy: 0, gravityShare: 1, facing: integer(1), ground: integer(), wall: integer(), ceiling: integer() },
  [Body],
);

export const MOVERS = query([Motion]);

const box = new TileBox();

/** A body as the tile map sees it. The box is reused by the next call. */
export function boxOf({ transform, body }: Platformer, slot: Slot): TileBox {
  box.x = transform.x[slot];
  box.y = transform.y[slot];
  box.halfWidth = body.halfWidth[slot];
  box.halfHeight = body.halfHeight[slot];
  return box;
}

export function applyGravity({ store, motion, tuning }: Platformer): void {
  const { slots, count } = store.select(MOVERS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const pull = tuning.gravity * motion.gravityShare[slot] * SECONDS_PER_STEP;
    motion.vy[slot] = Math.min(tuning.fallSpeed, motion.vy[slot] + pull);
  }
}

/** The sides of the playing area stop a body as a wall does, however high it is. */
function keepWithinSides({ area }: Platformer): void {
  const side = box.x - box.halfWidth < area.minX ? -1 : box.x + box.halfWidth > area.maxX ? 1 : 0;
  if (side === 0) return;
  box.x = (side < 0 ? area.minX : area.maxX) - side * box.halfWidth;
  box.wall = side;
}

export function moveBodies(game: Platformer): void {
  const { store, transform, motion, tuning, tiles, player } = game;
  const { events } = game.world;
  const { slots, count } = store.select(MOVERS);
  box.nudge = tuning.cornerNudge;
  box.correction = tuning.correction;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    boxOf(game, slot);
    box.dx = motion.vx[slot] * SECONDS_PER_STEP;
    box.dy = motion.vy[slot] * SECONDS_PER_STEP;
    moveBox(tiles, box);
    keepWithinSides(game);
    transform.x[slot] = box.x;
    transform.y[slot] = box.y;
    if (slot === player && box.ground && !motion.ground[slot]) {
      events.emit(PlatformerEvent.landed, slot).amount = Math.round(motion.vy[slot]);
    }
    if (slot === player && box.ceiling) events.emit(PlatformerEvent.bumped, slot);
    if (box.wall !== 0) motion.vx[slot] = 0;
    if (box.ground || box.ceiling) motion.vy[slot] = 0;
    motion.ground[slot] = box.ground ? 1 : 0;
    motion.ceiling[slot] = box.ceiling ? 1 : 0;
    motion.wall[slot] = box.wall;
  }
}

export function rememberPlaces({ store, transform }: Platformer): void {
  const { slots, count } = store.select(MOVERS);
  for (let i = 0; i < count; i++) {
    transform.previousX[slots[i]] = transform.x[slots[i]];
    transform.previousY[slots[i]] = transform.y[slots[i]];
  }
}

/** Puts an entity somewhere, with nothing to draw on the way. */
export function teleport({ transform }: Platformer, slot: Slot, x: number, y: number): void {
  transform.x[slot] = transform.previousX[slot] = x;
  transform.y[slot] = transform.previousY[slot] = y;
}
