import { type Entity, NO_ENTITY, type Slot } from '../../core/handle.ts';
import { NO_NAME } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { Faction } from '../combat/faction.ts';
import type { Archetype } from '../content/archetype.ts';
import { EventType } from '../event-types.ts';
import { evictOldest, hasReserve, hasRoom } from './budgets.ts';
import { assignLayers } from './collider.ts';
import { keepInside } from './motion.ts';

/** An entity that the end of this step will make. */
export class Spawn {
  definition = NO_NAME;
  owner: Entity = NO_ENTITY;
  cause = NO_NAME;
  lineage = 0;
  generation = 0;
  faction: number = Faction.hostile;
  x = 0;
  y = 0;
  /** The unit vector that it faces, and is launched along. */
  directionX = 1;
  directionY = 0;
  /** Multiples of the definition's damage or worth, size, health, launch speed and lifetime. */
  power = 1;
  size = 1;
  toughness = 1;
  haste = 1;
  endurance = 1;
  essential = false;
  elite = false;
  /** For a warning mark, what will arrive on it. */
  heralds = NO_NAME;
}

/**
 * Queues a spawn at the centre with default values, for the caller to adjust. At a full budget an essential spawn
 * takes the place of the oldest ordinary one or else one in the reserve, and any other is refused.
 */
export function queueSpawn(arena: Arena, archetype: Archetype, essential = false): Spawn | undefined {
  const { category, name } = archetype;
  const needed = essential || archetype.essential;
  if (!hasRoom(arena, category) && !(needed && (evictOldest(arena, category) || hasReserve(arena)))) {
    arena.events.emit(EventType.capped).detail = name;
    return undefined;
  }
  arena.budgets.queued[category]++;
  const spawn = arena.spawns.add();
  spawn.definition = spawn.cause = name;
  spawn.owner = NO_ENTITY;
  spawn.lineage = arena.random.variation.bits();
  spawn.faction = archetype.faction ?? Faction.hostile;
  spawn.generation = spawn.x = spawn.y = spawn.directionY = 0;
  spawn.directionX = spawn.power = spawn.size = spawn.toughness = spawn.haste = spawn.endurance = 1;
  spawn.essential = needed;
  spawn.elite = false;
  spawn.heralds = NO_NAME;
  return spawn;
}

export function commitRemovals({ store, index }: Arena): void {
  store.commitRemovals();
  index.isStale = true;
}

export function commitSpawns(arena: Arena): void {
  const { spawns } = arena;
  for (let i = 0; i < spawns.count; i++) create(arena, spawns.items[i]);
  spawns.clear();
  arena.budgets.queued.fill(0);
  arena.budgets.exhausted.fill(0);
  arena.index.isStale = true;
}

function create(arena: Arena, spawn: Spawn): void {
  const { store, origin, transform, actor } = arena;
  const archetype = arena.book.archetypes[spawn.definition];
  arena.templates[spawn.definition] ??= store.template(archetype.id, archetype.parts);
  const slot = store.create(arena.templates[spawn.definition]);
  origin.owner[slot] = spawn.owner;
  origin.cause[slot] = spawn.cause;
  origin.lineage[slot] = spawn.lineage;
  origin.generation[slot] = spawn.generation;
  origin.bornAt[slot] = arena.clock.now;
  actor.faction[slot] = spawn.faction;
  actor.power[slot] = spawn.power;
  if (archetype.followsOwner) actor.target[slot] = spawn.owner;
  else if (spawn.faction === Faction.hostile) actor.target[slot] = arena.run.ship;
  shape(arena, slot, spawn, archetype);
  transform.x[slot] = spawn.x;
  transform.y[slot] = spawn.y;
  keepInside(arena, slot);
  transform.previousX[slot] = transform.x[slot];
  transform.previousY[slot] = transform.y[slot];
  if (spawn.essential) arena.essential.members.add(slot);
  if (spawn.elite) arena.elite.members.add(slot);
  const { starts } = archetype;
  for (let i = 0; i < starts.length; i++) starts[i](arena, slot, spawn);
  if (arena.collider.members.has(slot)) assignLayers(arena, slot);
  arena.events.emit(EventType.spawned, slot).detail = spawn.cause;
}

/** Applies a spawn's direction and multiples to the values that its template gave. */
function shape(
  { body, heading, health, lifetime, clock }: Arena,
  slot: Slot,
  spawn: Spawn,
  archetype: Archetype,
): void {
  body.vx[slot] = spawn.directionX * archetype.launchSpeed * spawn.haste;
  body.vy[slot] = spawn.directionY * archetype.launchSpeed * spawn.haste;
  body.radius[slot] *= spawn.size;
  body.inertia[slot] *= Math.max(0.5, spawn.size * spawn.size);
  if (heading.members.has(slot)) {
    heading.x[slot] = spawn.directionX;
    heading.y[slot] = spawn.directionY;
  }
  if (health.members.has(slot)) health.current[slot] = health.most[slot] *= spawn.toughness;
  if (lifetime.members.has(slot)) lifetime.endsAt[slot] = clock.now + archetype.lifetimeSteps * spawn.endurance;
}
