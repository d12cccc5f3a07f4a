import * as z from 'zod';
import type { Slot } from '../../../core/handle.ts';
import type { Arena } from '../../arena.ts';
import { breakAnchor } from '../../bodies/anchor.ts';
import { Direction } from '../../bodies/body.ts';
import { assignLayers } from '../../bodies/collider.ts';
import { teleport as moveAtOnce } from '../../bodies/motion.ts';
import { distance, duration, ranked, speed } from '../../content/numbers.ts';
import { EventType } from '../../event-types.ts';
import { Charge } from '../../steering/charge.ts';
import { stepsIn } from '../../time.ts';
import type { Cast } from '../cast.ts';
import { operation } from '../operation.ts';

const along = z.enum(['aim', 'movement']).default('aim').describe('A ship that is not moving goes where it aims.');
const way = new Direction();

function wayOf({ controls }: Arena, cast: Cast, slot: Slot, by: z.output<typeof along>): Direction {
  const isSteered = by === 'movement' && controls.members.has(slot) && (controls.moveX[slot] || controls.moveY[slot]);
  way.x = isSteered ? controls.moveX[slot] : cast.directionX;
  way.y = isSteered ? controls.moveY[slot] : cast.directionY;
  return way.normalise();
}

export const charge = operation(
  'charge',
  'self',
  {
    speed: ranked(speed),
    seconds: ranked(duration),
    along,
    phases: z.boolean().default(false).describe('Whether it passes through bodies.'),
  },
  ({ speed, seconds, along, phases }) =>
    (arena, cast, target) => {
      const { charge } = arena;
      const { x, y } = wayOf(arena, cast, target, along);
      arena.store.attach(Charge, target);
      charge.vx[target] = x * speed;
      charge.vy[target] = y * speed;
      charge.endsAt[target] = arena.clock.now + stepsIn(seconds);
      charge.phases[target] = +phases;
      assignLayers(arena, target);
      arena.events.emit(EventType.charged, target);
      return true;
    },
);

/** Jumps a distance from the place of the cast. An attack's place is the spot that it marked. */
export const teleport = operation(
  'teleport',
  'self',
  { distance: ranked(distance).default(0), along },
  ({ distance, along }) =>
    (arena, cast, target) => {
      const { x, y } = wayOf(arena, cast, target, along);
      moveAtOnce(arena, target, cast.x + x * distance, cast.y + y * distance);
      return true;
    },
);

export const swap = operation('swap', 'familiar', {}, () => (arena, cast, target) => {
  const { x, y } = arena.transform;
  const fromX = x[cast.source];
  const fromY = y[cast.source];
  moveAtOnce(arena, cast.source, x[target], y[target]);
  moveAtOnce(arena, target, fromX, fromY);
  return true;
});

export const unanchor = operation('unanchor', 'area', {}, () => (arena, _, target) => {
  const held = arena.anchor.members.has(target);
  breakAnchor(arena, target);
  return held;
});
