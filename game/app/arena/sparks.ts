import { type Arena, Category, EventType, isAllied } from '../../../engine/arena/index.ts';
import type { EventRecord } from '../../../engine/core/events.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import type { ArenaPicture } from '../../render/arena/arena-picture.ts';
import { type Palette, WHITE } from '../../render/palette.ts';
import type { Particles } from '../../render/particles.ts';
import type { Colour } from '../../render/pen.ts';
import type { Effects } from '../../render/scene.ts';

type Stage = { arena: Arena; picture: ArenaPicture; particles: Particles; palette: Palette; effects: Effects };

/** Gives `false` if it has nothing to show this time. */
type Show = (stage: Stage, event: EventRecord) => unknown;

/** How far ahead of the ship its guns flash. */
const NOSE = 1;

const colourOf = ({ picture, palette }: Stage, definition: number): Colour =>
  palette[picture.frame.costumes.ofFoe(definition)?.role ?? 'friendly'];

function explode(
  { arena, picture, particles, palette, effects }: Stage,
  { x, y, objectDefinition }: EventRecord,
): void {
  const { shake, frame } = picture;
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

function showDamage(stage: Stage, { x, y, subjectX, subjectY, object, objectDefinition, amount }: EventRecord): void {
  const { arena, picture, particles, palette, effects } = stage;
  if (object === arena.run.ship) {
    particles.sparks(x, y, palette.warning, 26 * effects.particles, 20);
    particles.ring(x, y, palette.warning, 2.6);
    picture.shake.kick(0.85);
    picture.ripple(x, y, 9);
    return;
  }
  const away = Math.atan2(y - subjectY, x - subjectX);
  particles.sparks(x, y, colourOf(stage, objectDefinition), 2.5 * effects.particles, 15, away, 1.6);
  if (effects.damageNumbers) particles.number(x, y, WHITE, 0.17, amount);
}

const glance: Show = ({ particles, effects }, { x, y, subjectX, subjectY }) =>
  particles.sparks(subjectX, subjectY, WHITE, 3 * effects.particles, 11, Math.atan2(subjectY - y, subjectX - x), 1.8);

const shatter: Show = ({ particles, palette, effects }, { x, y }) => {
  particles.ring(x, y, palette.structure, 1.7);
  particles.sparks(x, y, palette.structure, 10 * effects.particles, 12);
};

const pulse: Show = ({ particles, palette }, { x, y, type }) =>
  particles.ring(x, y, type === EventType.copied ? palette.trickster : palette.core, 1.8);

const herald: Show = ({ picture, particles, palette }, { x, y, type }) => {
  particles.ring(x, y, type === EventType.gained ? palette.pickup : palette.boss, 6, 0.6);
  picture.ripple(x, y, 14);
};

/** What each thing that happens looks like. */
const SPARKS: Partial<Record<keyof typeof EventType, Show>> = {
  killed: explode,
  damaged: showDamage,
  blocked: glance,
  reflected: glance,
  shieldBroken: shatter,
  armourBroken: shatter,
  anchorBroken: shatter,
  usedAbility: pulse,
  evaded: pulse,
  copied: pulse,
  gained: herald,
  phaseBegan: herald,
  dispersed: (stage, { x, y, subjectDefinition }) =>
    stage.particles.sparks(x, y, colourOf(stage, subjectDefinition), 8 * stage.effects.particles, 12),
  critical: ({ particles, palette }, { x, y }) => particles.ring(x, y, palette.core, 0.8, 0.18),
  arced: ({ particles, palette }, { x, y, subjectX, subjectY }) =>
    particles.bolt(subjectX, subjectY, x, y, palette.friendly),
  burst({ arena, picture, particles, palette, effects }, { x, y, subjectSlot, amount }) {
    const isOurs = subjectSlot !== NO_SLOT && isAllied(arena.actor.faction[subjectSlot]);
    const colour = isOurs ? palette.friendly : palette.warning;
    particles.ring(x, y, colour, amount, 0.3);
    particles.sparks(x, y, colour, Math.min(14, amount * 4) * effects.particles, amount * 5);
    if (amount >= 2) picture.ripple(x, y, amount * 1.6);
  },
  teleported({ particles, palette }, { x, y, subjectX, subjectY }) {
    particles.ring(subjectX, subjectY, palette.trickster, 1.2);
    particles.ring(x, y, palette.trickster, 1.6);
  },
  fired: (
    { arena: { heading, run }, particles, palette, effects },
    { subject, subjectSlot: slot, subjectX, subjectY },
  ) =>
    subject === run.ship &&
    !effects.calm &&
    particles.halo(subjectX + heading.x[slot] * NOSE, subjectY + heading.y[slot] * NOSE, palette.friendly, 0.9, 0.08),
  dashed({ picture, particles, palette, effects }, { x, y }) {
    particles.sparks(x, y, palette.friendly, 12 * effects.particles, 10);
    picture.ripple(x, y, 5);
  },
  collected(stage, { x, y, objectDefinition }) {
    if (objectDefinition === stage.arena.book.shard.name) return false;
    stage.particles.ring(x, y, colourOf(stage, objectDefinition), 3);
    stage.particles.sparks(x, y, colourOf(stage, objectDefinition), 20 * stage.effects.particles, 14);
    return true;
  },
};

export const SPARKS_BY_TYPE = Object.keys(EventType).map((type) => SPARKS[type as keyof typeof EventType]);
