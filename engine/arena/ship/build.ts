import { NO_SLOT } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { archetypeOf } from '../content/archetype.ts';
import type { Item } from '../content/item.ts';
import type { Effect } from '../effects/effect.ts';
import { Reactions } from '../effects/reactions.ts';
import { EventType } from '../event-types.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { shipSlot, shipStates } from './ship.ts';
import { BASE_STATS, LEAST_STATS, MOST_STATS, ShipState, Stat } from './stats.ts';

/** The ship itself, a weapon, an upgrade or an adaptation, as the build holds it. */
export interface Held {
  id: string;
  rank: number;
  /** When each of its effects may next fire. */
  readyAt: number[];
  boostedUntil: number;
}

export interface HeldEffect {
  readonly held: Held;
  readonly item: Item;
  readonly effect: Effect;
}

/** The build, compiled. It is derived from the state, and made anew whenever the build changes. */
export class Loadout {
  readonly modifiers: { held: Held; stat: number; add: number; state: number }[] = [];
  /** The effects that a timer or a button sets off. */
  readonly clocked: HeldEffect[] = [];
  readonly reactions = new Reactions<HeldEffect>();
}

export function compileLoadout(arena: Arena): void {
  const loadout = new Loadout();
  for (const held of arena.build.items) {
    const item = arena.book.item(held.id, held.rank);
    for (const modifier of item.modifiers) loadout.modifiers.push({ held, ...modifier });
    for (const effect of item.effects) {
      held.readyAt[effect.clock] ??= 0;
      if (effect.cue) loadout.reactions.add(effect.cue, { held, item, effect });
      else loadout.clocked.push({ held, item, effect });
    }
  }
  arena.loadout = loadout;
  sumStats(arena);
}

export function rankOf({ build }: Arena, id: string): number {
  return build.items.find((held) => held.id === id)?.rank ?? 0;
}

/** Gives the ship an item at a rank, in place of any that it cannot be held with. */
export function grant(arena: Arena, id: string, rank = rankOf(arena, id) + 1): void {
  const { build, book } = arena;
  const item = book.item(id, rank);
  const rivals = (other: Held): boolean => item.mount !== undefined && book.item(other.id, 1).mount === item.mount;
  build.items = build.items.filter((other) => other.id === id || !rivals(other));
  const held: Held = { id, rank: item.rank, readyAt: Array(item.clocks).fill(0), boostedUntil: 0 };
  const index = build.items.findIndex((other) => other.id === id);
  build.items[index < 0 ? build.items.length : index] = held;
  compileLoadout(arena);
  fitShip(arena);
  arena.events.emit(EventType.gained, shipSlot(arena), NO_SLOT, item.name).amount = item.rank;
}

export function sumStats(arena: Arena): void {
  const { stats, clock } = arena;
  const { modifiers } = arena.loadout;
  const states = shipStates(arena);
  stats.set(BASE_STATS);
  for (let i = 0; i < modifiers.length; i++) {
    const { held, stat, add, state } = modifiers[i];
    if (state === ShipState.boosted ? clock.now < held.boostedUntil : states & (1 << state)) stats[stat] += add;
  }
  for (let stat = 0; stat < stats.length; stat++) {
    stats[stat] = Math.min(MOST_STATS[stat], Math.max(LEAST_STATS[stat], stats[stat]));
  }
}

/** Writes the stats that live in the ship's components. New health and shield capacity come full. */
export function fitShip(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { stats, health, shield } = arena;
  const archetype = archetypeOf(arena, ship);
  const most = Math.max(1, archetype.health + stats[Stat.health]);
  health.current[ship] = Math.min(most, health.current[ship] + Math.max(0, most - health.most[ship]));
  health.most[ship] = most;
  shield.charge[ship] += Math.max(0, stats[Stat.shield] - shield.capacity[ship]);
  shield.capacity[ship] = stats[Stat.shield];
  shield.chargePerStep[ship] = stats[Stat.shieldRecharge] * SECONDS_PER_STEP;
  arena.body.inertia[ship] = archetype.inertia * stats[Stat.mass];
}

export function regenerate(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { current, most } = arena.health;
  current[ship] = Math.min(most[ship], current[ship] + arena.stats[Stat.regeneration] * SECONDS_PER_STEP);
}
