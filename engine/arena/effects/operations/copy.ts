import * as z from 'zod';
import type { Slot } from '../../../core/handle.ts';
import { angleOf, radians } from '../../../core/math.ts';
import type { Arena } from '../../arena.ts';
import { Direction, facing } from '../../bodies/body.ts';
import type { Spawn } from '../../bodies/spawns.ts';
import { type Archetype, archetypeOf } from '../../content/archetype.ts';
import { amount, count, degrees, ranked } from '../../content/numbers.ts';
import { EventType } from '../../event-types.ts';
import { operation } from '../operation.ts';
import { compensate, queueOffspring } from './offspring.ts';

const share = ranked(amount.positive()).default(1);
const way = new Direction();

/** Makes a spawn like an entity as it is now, beside it and facing `way`. */
function imitate(arena: Arena, slot: Slot, archetype: Archetype, spawn: Spawn): void {
  const { origin, actor, body, transform, health } = arena;
  spawn.owner = origin.owner[slot];
  spawn.faction = actor.faction[slot];
  spawn.generation = origin.generation[slot] + 1;
  spawn.power = actor.power[slot];
  if (archetype.radius > 0) spawn.size = body.radius[slot] / archetype.radius;
  if (health.members.has(slot)) spawn.toughness = health.most[slot] / archetype.health;
  spawn.x = transform.x[slot] + way.x * body.radius[slot];
  spawn.y = transform.y[slot] + way.y * body.radius[slot];
  spawn.directionX = way.x;
  spawn.directionY = way.y;
}

/** Copies an entity, or splits it if it is dying. Each copy is one generation further from the original. */
export const copy = operation(
  'copy',
  'self',
  {
    count: ranked(count).default(1),
    generations: ranked(z.int().min(1).max(8)).default(1).describe('One of this generation is not copied again.'),
    spreadDegrees: degrees.default(0),
    turnDegrees: degrees.default(0),
    power: share,
    size: share,
    toughness: share,
  },
  ({ count, generations, spreadDegrees, turnDegrees, power, size, toughness }) =>
    (arena, cast, target) => {
      const archetype = archetypeOf(arena, target);
      const mayCopy = archetype.copyable || target === cast.source;
      if (!mayCopy || arena.origin.generation[target] >= generations) return false;
      const ahead = facing(arena, target);
      const first = angleOf(ahead.x, ahead.y) + radians(turnDegrees - (count > 1 ? spreadDegrees / 2 : 0));
      const total = Math.min(count, cast.spawnsLeft);
      let refused = 0;
      for (let i = 0; i < total; i++) {
        const spawn = queueOffspring(arena, cast, archetype);
        if (!spawn) {
          refused++;
          continue;
        }
        way.angle = first + radians((spreadDegrees * i) / Math.max(1, count - 1));
        way.followAngle();
        imitate(arena, target, archetype, spawn);
        spawn.power *= power;
        spawn.size *= size;
        spawn.toughness *= toughness;
        arena.events.emit(EventType.copied, cast.source, target, cast.cause).amount = spawn.generation;
      }
      if (refused > 0) compensate(arena, cast, archetype, refused * arena.actor.power[target] * power);
      return total > 0;
    },
);
