import { type Arena, Category, EventType, isAllied, shipSlot } from '../../../engine/arena/index.ts';
import type { EventRecord } from '../../../engine/core/events.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import type { ArenaPicture } from '../../render/arena/arena-picture.ts';
import { WHITE } from '../../render/palette.ts';

/** A body flashes at most this often, which is fewer than three times a second. */
const FLASH_GAP_SECONDS = 0.36;
/** How many events may throw sparks in one step. A thousand deaths at once look no different from this many. */
const MOST_PER_STEP = 24;
const REACH = 4;
/** How far ahead of the ship its guns flash. */
const NOSE = 1;

/** Turns a step's events into particles, flashes, ripples and shake. */
export function showEvents(arena: Arena, picture: ArenaPicture): void {
  const { items, count } = arena.events;
  const { pose, settings } = picture.camera;
  const { frame, particles } = picture;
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
    if (isNear && (budget > 0 || matters) && show(arena, picture, event)) budget--;
  }
}

/** Says whether the event is one that shows. */
function show(arena: Arena, picture: ArenaPicture, event: EventRecord): boolean {
  const { particles, shake, frame } = picture;
  const { palette, effects } = frame.scene;
  const { x, y, subjectX, subjectY, amount } = event;
  const share = effects.particles;
  const colourOf = (definition: number): number => palette[frame.costumes.ofFoe(definition)?.role ?? 'friendly'];
  switch (event.type) {
    case EventType.killed:
      explode(arena, picture, event);
      break;
    case EventType.dispersed:
      particles.sparks(x, y, colourOf(event.subjectDefinition), 8 * share, 12);
      break;
    case EventType.damaged:
      if (event.object === arena.run.ship) {
        particles.sparks(x, y, palette.warning, 26 * share, 20);
        particles.ring(x, y, palette.warning, 2.6);
        shake.kick(0.85);
        picture.ripple(x, y, 9);
      } else {
        particles.sparks(
          x,
          y,
          colourOf(event.objectDefinition),
          2.5 * share,
          15,
          Math.atan2(y - subjectY, x - subjectX),
          1.6,
        );
        if (effects.damageNumbers) particles.number(x, y, WHITE, 0.17, amount);
      }
      break;
    case EventType.critical:
      particles.ring(x, y, palette.core, 0.8, 0.18);
      break;
    case EventType.blocked:
    case EventType.reflected:
      particles.sparks(subjectX, subjectY, WHITE, 3 * share, 11, Math.atan2(subjectY - y, subjectX - x), 1.8);
      break;
    case EventType.shieldBroken:
    case EventType.armourBroken:
    case EventType.anchorBroken:
      particles.ring(x, y, palette.structure, 1.7);
      particles.sparks(x, y, palette.structure, 10 * share, 12);
      break;
    case EventType.burst: {
      const colour =
        event.subjectSlot !== NO_SLOT && isAllied(arena.actor.faction[event.subjectSlot])
          ? palette.friendly
          : palette.warning;
      particles.ring(x, y, colour, amount, 0.3);
      particles.sparks(x, y, colour, Math.min(14, amount * 4) * share, amount * 5);
      if (amount >= 2) picture.ripple(x, y, amount * 1.6);
      break;
    }
    case EventType.arced:
      particles.bolt(subjectX, subjectY, x, y, palette.friendly);
      break;
    case EventType.teleported:
      particles.ring(subjectX, subjectY, palette.trickster, 1.2);
      particles.ring(x, y, palette.trickster, 1.6);
      break;
    case EventType.fired: {
      const { heading, run } = arena;
      if (event.subject !== run.ship || effects.calm) return false;
      const slot = event.subjectSlot;
      particles.halo(subjectX + heading.x[slot] * NOSE, subjectY + heading.y[slot] * NOSE, palette.friendly, 0.9, 0.08);
      break;
    }
    case EventType.dashed:
      particles.sparks(x, y, palette.friendly, 12 * share, 10);
      picture.ripple(x, y, 5);
      break;
    case EventType.usedAbility:
    case EventType.evaded:
    case EventType.copied:
      particles.ring(x, y, event.type === EventType.copied ? palette.trickster : palette.core, 1.8);
      break;
    case EventType.collected:
      if (event.objectDefinition === arena.book.shard.name) return false;
      particles.ring(x, y, colourOf(event.objectDefinition), 3);
      particles.sparks(x, y, colourOf(event.objectDefinition), 20 * share, 14);
      break;
    case EventType.gained:
    case EventType.phaseBegan:
      particles.ring(x, y, event.type === EventType.gained ? palette.pickup : palette.boss, 6, 0.6);
      picture.ripple(x, y, 14);
      break;
    default:
      return false;
  }
  return true;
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

function explode(arena: Arena, picture: ArenaPicture, { x, y, objectDefinition }: EventRecord): void {
  const { particles, shake, frame } = picture;
  const { palette, effects } = frame.scene;
  const { radius, category, isBoss } = arena.book.archetypes[objectDefinition];
  const isShip = category === Category.ship;
  const colour = isShip ? palette.player : palette[frame.costumes.ofFoe(objectDefinition)?.role ?? 'structure'];
  const size = isShip || isBoss ? 4 : radius;
  // The fuller the air already is, the fewer sparks a death adds.
  const room = size > 1 ? 1 : Math.min(1.7, 300 / (particles.load + 1));
  particles.sparks(x, y, colour, (5 + 38 * size) * effects.particles * room, 18 + 12 * size);
  particles.splinters(x, y, colour, Math.round((3 + 4 * size) * effects.particles * room), Math.max(0.3, radius));
  if (size > 0.45 || effects.calm) particles.ring(x, y, colour, 0.4 + 3.2 * size, 0.3 + 0.15 * size);
  if (isShip || isBoss) particles.ring(x, y, WHITE, 26, 1.6);
  if (!effects.calm && room >= 1) particles.halo(x, y, colour, 1 + 2.2 * size);
  picture.ripple(x, y, 2 + 5.5 * size);
  if (size > 0.55) shake.kick(0.3 + size * 0.2);
}
