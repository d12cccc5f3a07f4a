import { NO_SLOT, type Slot } from '../core/handle.ts';
import { angleOf, cos, GOLDEN_ANGLE, radians, sin } from '../core/math.ts';
import type { Arena } from './arena.ts';
import { commitSpawns, queueSpawn } from './bodies/spawns.ts';
import { Faction, isAllied } from './combat/faction.ts';
import { EventType } from './event-types.ts';
import type { Placement } from './setup.ts';
import { grant } from './ship/build.ts';
import { shipSlot } from './ship/ship.ts';

/** Queues entities where a setup or a debug command asks for them. Those on the player's side belong to the ship. */
export function place(arena: Arena, placement: Placement): void {
  const { id, at, facingDegrees, count, within, faction, toughness, power, elite, cause } = placement;
  const ship = shipSlot(arena);
  const [shipX, shipY] = ship === NO_SLOT ? [0, 0] : [arena.transform.x[ship], arena.transform.y[ship]];
  const archetype = arena.book.archetype(id);
  for (let i = 0; i < count; i++) {
    const spawn = queueSpawn(arena, archetype);
    if (!spawn) return;
    const out = within * Math.sqrt(i / count);
    spawn.x = at[0] + cos(i * GOLDEN_ANGLE) * out;
    spawn.y = at[1] + sin(i * GOLDEN_ANGLE) * out;
    const angle = facingDegrees === undefined ? angleOf(shipX - spawn.x, shipY - spawn.y) : radians(facingDegrees);
    spawn.directionX = cos(angle);
    spawn.directionY = sin(angle);
    spawn.toughness = toughness;
    spawn.power = power;
    spawn.elite = elite;
    if (faction) spawn.faction = Faction[faction];
    if (cause) spawn.cause = arena.book.names.of(cause);
    if (isAllied(spawn.faction)) spawn.owner = arena.run.ship;
  }
}

/** Makes what is queued at once, and returns the slots in order. */
function commitNow(arena: Arena): Slot[] {
  const { events } = arena;
  events.count = 0;
  commitSpawns(arena);
  const spawned = events.items.slice(0, events.count).filter(({ type }) => type === EventType.spawned);
  return spawned.map(({ subjectSlot }) => subjectSlot);
}

function launchShip(arena: Arena, id: string): void {
  const { setup, book } = arena;
  const { starts } = book.catalogue.get(id, 'ship');
  const spawn = queueSpawn(arena, book.archetype(id));
  if (spawn) Object.assign(spawn, { x: setup.at[0], y: setup.at[1], faction: Faction.player });
  const [ship] = commitNow(arena);
  arena.run.ship = arena.origin.handle[ship];
  for (const item of [id, ...starts]) grant(arena, item);
  for (const item of Object.keys(setup.grant).sort()) grant(arena, item, setup.grant[item]);
  arena.health.current[ship] *= setup.health;
}

/** Puts a new world into the state that its setup describes. Names are taken in order, so key order means nothing. */
export function open(arena: Arena): void {
  const { setup, book, offers, director } = arena;
  arena.run.invulnerable = setup.invulnerable;
  arena.progress.level = setup.level;
  offers.rerolls = book.tuning.offers.rerolls;
  offers.banishes = book.tuning.offers.banishes;
  director.epoch = setup.epoch;
  const met = book.encounters.slice(0, setup.epoch).flatMap(({ fodder, leaders }, index) => {
    const isPast = index < setup.epoch - 1;
    return [...fodder, ...leaders].filter(({ fromSeconds }) => isPast || fromSeconds < setup.startSeconds);
  });
  director.introduced = [...new Set(met.map(({ enemy }) => enemy))];
  if (setup.ship !== null) launchShip(arena, setup.ship ?? book.tuning.ship);
  for (const name of Object.keys(setup.spawn).sort()) {
    place(arena, setup.spawn[name]);
    const slots = commitNow(arena);
    for (const slot of slots) arena.health.current[slot] *= setup.spawn[name].health;
    if (slots.length > 0) arena.named.set(name, arena.origin.handle[slots[0]]);
  }
  arena.events.count = 0;
}
