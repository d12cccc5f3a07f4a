import * as z from 'zod';
import { idOf } from '../../content/ids.ts';
import type { Slot } from '../../core/handle.ts';
import { TAU } from '../../core/math.ts';
import { NO_NAME } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { Direction } from '../bodies/body.ts';
import { Category, evictOldest, hasRoom } from '../bodies/budgets.ts';
import { queueSpawn, type Spawn } from '../bodies/spawns.ts';
import { Faction } from '../combat/faction.ts';
import { type Archetype, archetypeOf } from '../content/archetype.ts';
import { amount, count, fraction } from '../content/numbers.ts';
import { EventType } from '../event-types.ts';
import { stepsIn } from '../time.ts';

export const lootSchema = z.strictObject({
  id: idOf('loot'),
  shards: count.default(0),
  shardChance: fraction.default(1),
  worth: amount.default(1).describe('The experience in each shard.'),
  coreChance: fraction.default(0),
  oneOf: z.array(z.strictObject({ drop: idOf('drop'), weight: amount })).default([]),
});
export type Loot = z.output<typeof lootSchema>;

const way = new Direction();

function drop(arena: Arena, archetype: Archetype, from: Slot): Spawn | undefined {
  const spawn = queueSpawn(arena, archetype);
  if (!spawn) return undefined;
  way.angle = arena.random.drops.next() * TAU;
  way.followAngle();
  spawn.x = arena.transform.x[from];
  spawn.y = arena.transform.y[from];
  spawn.directionX = way.x;
  spawn.directionY = way.y;
  return spawn;
}

function latestShard({ spawns, book }: Arena): Spawn | undefined {
  for (let i = spawns.count - 1; i >= 0; i--)
    if (spawns.items[i].definition === book.shard.name) return spawns.items[i];
  return undefined;
}

/** At a full budget a step's shards merge into one, which takes the place and the worth of the oldest on the floor. */
function dropShards(arena: Arena, { shards, shardChance, worth }: Loot, from: Slot): void {
  const { progress, book } = arena;
  if (shards === 0 || !arena.random.drops.chance(shardChance)) return;
  for (let i = 0; i < shards; i++) {
    progress.looseShards += worth;
    let spawn = hasRoom(arena, Category.drop) ? undefined : latestShard(arena);
    if (spawn) progress.looseShards += spawn.power;
    else if (hasRoom(arena, Category.drop) || evictOldest(arena, Category.drop)) spawn = drop(arena, book.shard, from);
    if (!spawn) continue;
    spawn.power = progress.looseShards;
    progress.looseShards = 0;
  }
}

/** Cores keep a least gap between them, and one is certain once the longest gap has passed. */
function dropCore(arena: Arena, { coreChance }: Loot, from: Slot): void {
  const { progress, book, clock } = arena;
  const { adaptation } = archetypeOf(arena, from);
  const { leastGapSeconds, mostGapSeconds } = book.tuning.cores;
  const gap = clock.now - progress.coreDroppedAt;
  if (adaptation === NO_NAME || gap < stepsIn(leastGapSeconds)) return;
  if (gap < stepsIn(mostGapSeconds) && !arena.random.drops.chance(coreChance)) return;
  const spawn = drop(arena, book.core, from);
  if (spawn) spawn.cause = adaptation;
  progress.coreDroppedAt = clock.now;
}

function roll(arena: Arena, loot: Loot, from: Slot): void {
  dropShards(arena, loot, from);
  dropCore(arena, loot, from);
  if (loot.oneOf.length === 0) return;
  const prize = arena.random.drops.weighted(loot.oneOf, ({ weight }) => weight);
  if (prize) drop(arena, arena.book.archetype(prize.drop), from);
}

export function dropLoot(arena: Arena): void {
  const { events, book } = arena;
  for (let i = 0; i < events.count; i++) {
    const { type, objectSlot, objectDefinition } = events.items[i];
    if (type !== EventType.killed || arena.actor.faction[objectSlot] !== Faction.hostile) continue;
    const { loot, copyLoot } = book.archetypes[objectDefinition];
    const table = arena.origin.generation[objectSlot] > 0 ? copyLoot : loot;
    if (table) roll(arena, table, objectSlot);
    if (arena.elite.members.has(objectSlot)) roll(arena, book.eliteLoot, objectSlot);
  }
}
