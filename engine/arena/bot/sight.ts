import type { Slot } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { Body } from '../bodies/body.ts';
import { Category } from '../bodies/budgets.ts';
import { Faction, isAllied } from '../combat/faction.ts';
import { type Telegraph, telegraphsOf } from '../combat/telegraph.ts';
import { archetypeOf } from '../content/archetype.ts';

/** Something on the screen, where it is expected to be by the time the bot can act on it. */
export interface Seen {
  /** From the ship. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** How much it hurts, or how much it is wanted. */
  weight: number;
}

export interface Sight {
  /** Where the ship expects to be. Everything else is measured from here. */
  x: number;
  y: number;
  threats: Seen[];
  targets: Seen[];
  prizes: Seen[];
  telegraphs: Telegraph[];
  seesCore: boolean;
}

/** Nothing slow that is further than this can reach the ship before the bot looks again. */
const WARY_RANGE = 9;

function wantOf(arena: Arena, ship: Slot, slot: Slot): number {
  const { health, pickup } = arena;
  const archetype = archetypeOf(arena, slot);
  if (archetype === arena.book.shard) return pickup.drawn[slot] ? 0 : 1;
  return archetype === arena.book.cache ? 60 : 20 + 60 * (1 - health.current[ship] / health.most[ship]);
}

function priorityOf(arena: Arena, slot: Slot): number {
  const { isBoss, cost } = archetypeOf(arena, slot);
  if (isBoss) return arena.origin.generation[slot] === 0 ? 14 : 3;
  return arena.guard.members.has(slot) ? 0.5 : cost > 1 ? 2.5 : 1;
}

/** What a screen centred on the ship shows. Caches, bosses and telegraphs are marked at its edge, so they count too. */
export function look(arena: Arena, ship: Slot, x: number, y: number, aheadSeconds: number): Sight {
  const { transform, body, actor, beam, heading, book } = arena;
  const [width, height] = book.tuning.view;
  const sight: Sight = { x, y, threats: [], targets: [], prizes: [], telegraphs: [], seesCore: false };
  sight.telegraphs = telegraphsOf(arena).filter(({ hostile }) => hostile);
  const { slots, count } = arena.store.having(Body);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (isAllied(actor.faction[slot])) continue;
    const archetype = archetypeOf(arena, slot);
    const offX = Math.abs(transform.x[slot] - transform.x[ship]);
    const offY = Math.abs(transform.y[slot] - transform.y[ship]);
    if ((offX > width / 2 || offY > height / 2) && archetype !== book.cache && !archetype.isBoss) continue;
    const isNear = offX < WARY_RANGE && offY < WARY_RANGE;
    const isFodder = archetype.category === Category.enemy && archetype.cost <= 1 && !archetype.isBoss;
    const note = (into: Seen[], weight: number): void => {
      const [vx, vy] = [body.vx[slot], body.vy[slot]];
      const seenX = transform.x[slot] + vx * aheadSeconds - x;
      into.push({ x: seenX, y: transform.y[slot] + vy * aheadSeconds - y, vx, vy, radius: body.radius[slot], weight });
    };
    if (archetype === book.core) sight.seesCore = true;
    if (archetype.category === Category.drop) note(sight.prizes, wantOf(arena, ship, slot));
    else if (beam.members.has(slot)) {
      const from = { slot, x: transform.x[slot], y: transform.y[slot], reach: beam.length[slot], width: 2.5 };
      const along = { directionX: heading.x[slot], directionY: heading.y[slot] };
      sight.telegraphs.push({ ...from, ...along, shape: 'line', progress: 1, locked: true, hostile: true });
    } else if (archetype.radius > 0) {
      const isTarget = arena.health.members.has(slot) && actor.faction[slot] === Faction.hostile;
      if (isTarget) note(sight.targets, priorityOf(arena, slot));
      if (isNear || !isFodder) note(sight.threats, Math.max(4, archetype.hit.damage));
    }
  }
  return sight;
}
