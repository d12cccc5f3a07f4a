import { component, integer } from '../../core/component.ts';
import { type Entity, NO_ENTITY, NO_SLOT, type Slot } from '../../core/handle.ts';
import { AIM_STEPS, axis } from '../../core/input.ts';
import { cos, length, sin, TAU } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { Heading, steer } from '../bodies/body.ts';
import { NEVER } from '../time.ts';
import { ShipState, Stat } from './stats.ts';

/** What the player is asking of the ship. A press is kept by its time, so that one just too early still counts. */
export const Controls = component(
  'controls',
  {
    speed: 0,
    response: 0,
    moveX: 0,
    moveY: 0,
    firing: integer(),
    dashHeld: integer(),
    abilityHeld: integer(),
    interacting: integer(),
    dashPressedAt: integer(-NEVER),
    abilityPressedAt: integer(-NEVER),
  },
  [Heading],
);

export class RunRecord {
  ship: Entity = NO_ENTITY;
  invulnerable = false;
  kills = 0;
  score = 0;
  multiplier = 1;
  /** The most enemies that have been alive at once. */
  peakEnemies = 0;
  killedBy = '';
}

/** Where the ship is, or NO_SLOT in a run that has none. */
export function shipSlot({ store, run }: Arena): Slot {
  return store.slotOf(run.ship);
}

export function readControls(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { controls, heading, input, clock } = arena;
  const x = axis(input.moveX);
  const y = axis(input.moveY);
  const excess = Math.max(1, length(x, y));
  controls.moveX[ship] = x / excess;
  controls.moveY[ship] = y / excess;
  heading.x[ship] = cos((input.aim * TAU) / AIM_STEPS);
  heading.y[ship] = sin((input.aim * TAU) / AIM_STEPS);
  if (input.dash && !controls.dashHeld[ship]) controls.dashPressedAt[ship] = clock.now;
  if (input.ability && !controls.abilityHeld[ship]) controls.abilityPressedAt[ship] = clock.now;
  controls.firing[ship] = +input.fire;
  controls.dashHeld[ship] = +input.dash;
  controls.abilityHeld[ship] = +input.ability;
  controls.interacting[ship] = +input.interact;
}

export function steerShip(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT || arena.charge.members.has(ship)) return;
  const { controls, body } = arena;
  const speed = controls.speed[ship] * arena.stats[Stat.moveSpeed] * body.pace[ship];
  steer(body, ship, controls.moveX[ship] * speed, controls.moveY[ship] * speed, controls.response[ship]);
}

/** A bit for each ShipState that holds now, apart from `boosted`. */
export function shipStates(arena: Arena): number {
  const { controls, health, shield } = arena;
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return 1 << ShipState.always;
  const moves = controls.moveX[ship] !== 0 || controls.moveY[ship] !== 0;
  return (
    (1 << ShipState.always) |
    (1 << (moves ? ShipState.moving : ShipState.still)) |
    (+(2 * health.current[ship] < health.most[ship]) << ShipState.wounded) |
    (+(shield.charge[ship] > 0) << ShipState.shielded)
  );
}
