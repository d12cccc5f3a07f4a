import type { Slot } from '../../core/handle.ts';
import { radians } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { CATEGORY_TAGS, Category } from '../bodies/budgets.ts';
import { archetypeOf } from '../content/archetype.ts';
import { isAllied } from './faction.ts';
import { Windup } from './windup.ts';

/** A warning of harm to come, as the player should see it. */
export interface Telegraph {
  slot: Slot;
  /** A line and a cone start at (x, y) and run along the direction. A circle is centred there. */
  shape: 'line' | 'cone' | 'circle';
  x: number;
  y: number;
  directionX: number;
  directionY: number;
  /** The length of a line or a cone, or the radius of a circle. */
  reach: number;
  /** The width of a line, or the angle of a cone in radians. */
  width: number;
  /** From 0 when it appears to 1 when it strikes. */
  progress: number;
  /** Whether it has stopped following its target. */
  locked: boolean;
  hostile: boolean;
}

function ofWindup(arena: Arena, slot: Slot): Telegraph {
  const { windup, transform, heading, clock } = arena;
  const { telegraph } = archetypeOf(arena, slot).attacks[windup.attack[slot]].definition;
  const isSpot = telegraph.shape === 'spot';
  return {
    slot,
    shape: 'radius' in telegraph ? 'circle' : telegraph.shape,
    x: isSpot ? windup.markX[slot] : transform.x[slot],
    y: isSpot ? windup.markY[slot] : transform.y[slot],
    directionX: heading.x[slot],
    directionY: heading.y[slot],
    reach: 'radius' in telegraph ? telegraph.radius : telegraph.length,
    width: 'width' in telegraph ? telegraph.width : 'degrees' in telegraph ? radians(telegraph.degrees) : 0,
    progress: (clock.now - windup.beganAt[slot]) / (windup.endsAt[slot] - windup.beganAt[slot]),
    locked: clock.now >= windup.locksAt[slot],
    hostile: !isAllied(arena.actor.faction[slot]),
  };
}

function ofFuse(arena: Arena, slot: Slot): Telegraph {
  const { transform, origin, clock } = arena;
  return {
    slot,
    shape: 'circle',
    x: transform.x[slot],
    y: transform.y[slot],
    directionX: 1,
    directionY: 0,
    reach: archetypeOf(arena, slot).dangerRadius,
    width: 0,
    progress: (clock.now - origin.bornAt[slot]) / (arena.lifetime.endsAt[slot] - origin.bornAt[slot]),
    locked: true,
    hostile: !isAllied(arena.actor.faction[slot]),
  };
}

/** Every attack that is winding up and every blast that is counting down, for those who draw or dodge them. */
export function telegraphsOf(arena: Arena): Telegraph[] {
  const { store, lifetime } = arena;
  const isFuse = (slot: Slot): boolean => archetypeOf(arena, slot).dangerRadius > 0 && lifetime.members.has(slot);
  const windups = store.having(Windup).toArray();
  const fuses = store.having(CATEGORY_TAGS[Category.effect]).toArray().filter(isFuse);
  return [...windups.map((slot) => ofWindup(arena, slot)), ...fuses.map((slot) => ofFuse(arena, slot))];
}
