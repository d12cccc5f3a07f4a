import { NO_SLOT } from '../../../core/handle.ts';
import type { Arena } from '../../arena.ts';
import { Category } from '../../bodies/budgets.ts';
import { queueSpawn, type Spawn } from '../../bodies/spawns.ts';
import { factionOfOffspring, isAllied } from '../../combat/faction.ts';
import { nearestFoe } from '../../combat/targeting.ts';
import { type Archetype, archetypeOf } from '../../content/archetype.ts';
import type { Cast } from '../cast.ts';
import { castHit } from './harm.ts';

/** Queues an entity on a cast's side. What a dying or short-lived source makes belongs to that source's owner. */
export function queueOffspring(arena: Arena, cast: Cast, archetype: Archetype): Spawn | undefined {
  const { origin, store } = arena;
  const { source } = cast;
  // Only a boss may crowd out other enemies with its own.
  const essential = cast.essential && (archetype.category !== Category.enemy || archetypeOf(arena, source).isBoss);
  cast.spawnsLeft--;
  const spawn = queueSpawn(arena, archetype, essential);
  if (!spawn) return undefined;
  const passesOn = store.isDoomed(source) || arena.shot.members.has(source);
  spawn.owner = passesOn ? origin.owner[source] : origin.handle[source];
  spawn.cause = cast.cause;
  spawn.faction = archetype.faction ?? factionOfOffspring(cast.faction);
  return spawn;
}

const COMPENSATION_RANGE = 14;

/** Turns the player's shots that a budget refused into one hit of the same damage on the nearest foe. */
export function compensate(arena: Arena, cast: Cast, { hit }: Archetype, refusedPower: number): void {
  if (!isAllied(cast.faction) || hit.damage === 0) return;
  const target = nearestFoe(arena, cast.agent, COMPENSATION_RANGE);
  if (target !== NO_SLOT) castHit(arena, cast, hit, target).amount = hit.damage * refusedPower;
}
