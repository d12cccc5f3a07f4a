import * as z from 'zod';
import { idOf } from '../../../content/ids.ts';
import { NO_SLOT, type Slot } from '../../../core/handle.ts';
import { angleOf, PI, radians, TAU } from '../../../core/math.ts';
import type { Name } from '../../../core/names.ts';
import type { Arena } from '../../arena.ts';
import { Direction } from '../../bodies/body.ts';
import { CATEGORY_TAGS } from '../../bodies/budgets.ts';
import type { Spawn } from '../../bodies/spawns.ts';
import { isAllied } from '../../combat/faction.ts';
import { SPAWNED_KINDS } from '../../content/archetype.ts';
import { type AtRank, amount, count, degrees, distance, ranked, signed } from '../../content/numbers.ts';
import { Stat } from '../../ship/stats.ts';
import { SECONDS_PER_STEP } from '../../time.ts';
import type { Cast } from '../cast.ts';
import { operation } from '../operation.ts';
import { compensate, queueOffspring } from './offspring.ts';

const multiple = ranked(amount.positive()).default(1);

const shape = {
  id: idOf(...SPAWNED_KINDS),
  count: ranked(count).default(1),
  upTo: ranked(count).optional().describe('It makes none while this many are alive.'),
  volley: z.boolean().default(false).describe("Whether the ship's extra shots add to the count."),
  at: z.enum(['place', 'source', 'target']).default('place'),
  facing: z.enum(['ahead', 'random']).default('ahead').describe('Ahead is towards the target, or along the aim.'),
  turnDegrees: signed.default(0),
  spinDegreesPerSecond: signed.default(0).describe("Turns the pattern with the world's clock."),
  spreadDegrees: ranked(degrees).default(0).describe('From the first to the last. 360 makes an even ring.'),
  jitterDegrees: degrees.default(0),
  distance: ranked(distance).default(0).describe('How far out each one starts.'),
  scatter: distance.default(0).describe('Each starts further out, evenly over a disc of this radius.'),
  abreast: distance.default(0).describe('The gap between neighbours, side by side.'),
  inward: z.boolean().default(false).describe('Whether each one faces back the way it was placed.'),
  power: multiple,
  size: multiple,
  haste: multiple,
  endurance: multiple,
};

type Params = AtRank<z.output<z.ZodObject<typeof shape>>>;

/** A literal gives every pattern one hidden class with quick fields, which the parsed parameters do not have. */
const patternOf = (params: Params, name: Name) => ({
  name,
  count: params.count,
  upTo: params.upTo ?? Infinity,
  volley: params.volley,
  atSource: params.at === 'source',
  atTarget: params.at === 'target',
  facesRandomly: params.facing === 'random',
  turnDegrees: params.turnDegrees,
  spinDegreesPerSecond: params.spinDegreesPerSecond,
  spreadDegrees: params.spreadDegrees,
  jitterDegrees: params.jitterDegrees,
  distance: params.distance,
  scatter: params.scatter,
  abreast: params.abreast,
  inward: params.inward,
  power: params.power,
  size: params.size,
  haste: params.haste,
  endurance: params.endurance,
  /** The place and the angle that the pattern is laid out from, and the number in it, for the cast under way. */
  x: 0,
  y: 0,
  angle: 0,
  total: 0,
});
type Pattern = ReturnType<typeof patternOf>;

/** The gap between extra shots in a pattern that has no spread of its own. */
const EXTRA_SHOT_DEGREES = 6;
const way = new Direction();

function alive({ store, origin, book }: Arena, name: Name): number {
  const { slots, count } = store.having(CATEGORY_TAGS[book.archetypes[name].category]);
  let total = 0;
  for (let i = 0; i < count; i++) if (origin.definition[slots[i]] === name && !store.isDoomed(slots[i])) total++;
  return total;
}

function layOut(arena: Arena, cast: Cast, target: Slot, pattern: Pattern): void {
  const { turnDegrees, spinDegreesPerSecond, count, volley, upTo } = pattern;
  const { x, y } = arena.transform;
  const anchor = pattern.atSource ? cast.source : pattern.atTarget ? target : NO_SLOT;
  pattern.x = anchor === NO_SLOT ? cast.x : x[anchor];
  pattern.y = anchor === NO_SLOT ? cast.y : y[anchor];
  pattern.total = count + (volley && isAllied(cast.faction) ? arena.stats[Stat.extraShots] | 0 : 0);
  if (upTo < Infinity) pattern.total = Math.min(pattern.total, upTo - alive(arena, pattern.name));
  pattern.total = Math.min(pattern.total, cast.spawnsLeft);
  if (pattern.facesRandomly) {
    pattern.angle = arena.random.variation.next() * TAU;
    return;
  }
  const towardsTarget = target !== cast.source && (x[target] !== cast.x || y[target] !== cast.y);
  const dx = towardsTarget ? x[target] - cast.x : cast.directionX;
  const dy = towardsTarget ? y[target] - cast.y : cast.directionY;
  pattern.angle = angleOf(dx, dy) + radians(turnDegrees + spinDegreesPerSecond * arena.clock.now * SECONDS_PER_STEP);
}

function place({ random }: Arena, pattern: Pattern, index: number, spawn: Spawn): void {
  const { spreadDegrees, jitterDegrees, distance, scatter, abreast, inward, total } = pattern;
  const fromMiddle = index - (total - 1) / 2;
  let gap = spreadDegrees === 360 ? 360 / total : spreadDegrees / Math.max(1, total - 1);
  if (gap === 0 && abreast === 0) gap = EXTRA_SHOT_DEGREES;
  let turn = gap * (spreadDegrees === 360 ? index : fromMiddle);
  if (jitterDegrees > 0) turn += jitterDegrees * (random.variation.next() - 0.5);
  way.angle = pattern.angle + (turn * PI) / 180;
  way.followAngle();
  const out = scatter > 0 ? distance + scatter * Math.sqrt(random.variation.next()) : distance;
  spawn.x = pattern.x + way.x * out - way.y * abreast * fromMiddle;
  spawn.y = pattern.y + way.y * out + way.x * abreast * fromMiddle;
  spawn.directionX = inward ? -way.x : way.x;
  spawn.directionY = inward ? -way.y : way.y;
}

function scale({ stats, origin }: Arena, cast: Cast, pattern: Pattern, spawn: Spawn): void {
  const allied = isAllied(cast.faction);
  spawn.generation = origin.generation[cast.source];
  spawn.power = cast.power * pattern.power;
  spawn.size = pattern.size;
  spawn.haste = pattern.haste * (allied ? stats[Stat.shotSpeed] : 1);
  spawn.endurance = pattern.endurance * (allied ? stats[Stat.duration] : 1);
}

/** Makes entities in a pattern: a shot, a fan, a ring, a wall, a scatter. */
export const spawn = operation('spawn', 'self', shape, (params, names) => {
  const pattern = patternOf(params, names.of(params.id));
  return (arena, cast, target) => {
    const archetype = arena.book.archetypes[pattern.name];
    layOut(arena, cast, target, pattern);
    let refused = 0;
    for (let i = 0; i < pattern.total; i++) {
      const made = queueOffspring(arena, cast, archetype);
      if (made) {
        place(arena, pattern, i, made);
        scale(arena, cast, pattern, made);
      } else refused++;
    }
    if (refused > 0) compensate(arena, cast, archetype, refused * cast.power * pattern.power);
    return pattern.total > 0;
  };
});
