import { type Arena, EventType, shipSlot } from '../../../engine/arena/index.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import type { ArenaPicture } from '../../render/arena/arena-picture.ts';
import { SPARKS_BY_TYPE } from './sparks.ts';

/** A body flashes at most this often, which is fewer than three times a second. */
const FLASH_GAP_SECONDS = 0.36;
/** How many events may throw sparks in one step. A thousand deaths at once look no different from this many. */
const MOST_PER_STEP = 24;
const REACH = 4;

/** Turns a step's events into particles, flashes, ripples and shake. */
export function showEvents(arena: Arena, picture: ArenaPicture): void {
  const { items, count } = arena.events;
  const { pose, settings } = picture.camera;
  const { frame, particles } = picture;
  const { palette, effects } = frame.scene;
  const stage = { arena, picture, particles, palette, effects };
  let budget = MOST_PER_STEP;
  for (let i = 0; i < count; i++) {
    const event = items[i];
    const { type, objectSlot } = event;
    if (type === EventType.spawned) frame.flashedAt[event.subjectSlot] = -1;
    if (type === EventType.damaged && particles.now - frame.flashedAt[objectSlot] > FLASH_GAP_SECONDS)
      frame.flashedAt[objectSlot] = particles.now;
    if (type === EventType.epochBegan || type === EventType.epochCleared) sweep(arena, picture);
    const isNear =
      Math.abs(event.x - pose.x) < settings.width + REACH && Math.abs(event.y - pose.y) < settings.height / 2 + REACH;
    const matters = event.object === arena.run.ship || arena.book.archetypes[event.objectDefinition]?.isBoss;
    const show = SPARKS_BY_TYPE[type];
    if (show && isNear && (budget > 0 || matters) && show(stage, event) !== false) budget--;
  }
}

/** A great wave from the ship opens and closes each epoch. */
function sweep(arena: Arena, picture: ArenaPicture): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const [x, y] = [arena.transform.x[ship], arena.transform.y[ship]];
  const { palette, effects } = picture.frame.scene;
  picture.particles.ring(x, y, palette.friendly, 22, 1.4);
  picture.particles.sparks(x, y, palette.friendly, 70 * effects.particles, 42);
  picture.ripple(x, y, 24);
}
