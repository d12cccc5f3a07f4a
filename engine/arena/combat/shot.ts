import * as z from 'zod';
import { component, entity, integer } from '../../core/component.ts';
import { NO_ENTITY, NO_SLOT, type Slot } from '../../core/handle.ts';
import { length } from '../../core/math.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { course, wayBetween } from '../bodies/body.ts';
import { overlapWith, searchBodies } from '../bodies/hull.ts';
import { end } from '../bodies/lifetime.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { count } from '../content/numbers.ts';
import { EventType } from '../event-types.ts';
import { Stat } from '../ship/stats.ts';
import { Faction, factionOfOffspring, HARMS, isAllied } from './faction.ts';
import { Delivery, requestHit } from './hit.ts';
import { nearestFoe } from './targeting.ts';

/** Deals the definition's hit to what it sweeps through. */
export const Shot = component('shot', { aimed: integer() });

/** Lets a shot outlive a hit. It remembers its last two targets, and strikes any other once for each contact. */
export const Lasting = component('lasting', {
  pierces: integer(),
  bounces: integer(),
  hitsAgain: integer(),
  latest: entity(),
  earlier: entity(),
});

/** This many pierces are never used up, and carry a shot through walls and guards. */
const UNSTOPPABLE = 10_000;
const BOUNCE_RANGE = 9;

export const shot = behaviour(
  'shot',
  {
    aimed: z.boolean().default(false).describe('A guard can reflect an aimed shot, and absorbs any other.'),
    pierces: z.union([count, z.literal('all')]).default(0),
    bounces: count.default(0).describe('Off the edge of the arena, or from one target towards the next.'),
    hitsAgain: z.boolean().default(false).describe('Whether it may hit a target again after leaving it.'),
  },
  {
    parts: ({ aimed, pierces, bounces, hitsAgain }) => [
      part(Shot, { aimed: Number(aimed) }),
      ...(pierces || bounces
        ? [part(Lasting, { pierces: pierces === 'all' ? UNSTOPPABLE : pierces, bounces, hitsAgain: Number(hitsAgain) })]
        : []),
    ],
    start({ store, actor, lasting, stats }, slot) {
      if (stats[Stat.pierces] + stats[Stat.bounces] === 0 || !isAllied(actor.faction[slot])) return;
      store.attach(Lasting, slot);
      lasting.pierces[slot] += stats[Stat.pierces];
      lasting.bounces[slot] += stats[Stat.bounces];
    },
  },
);

function wasStruck({ lasting, origin, transform, body, clock, hull }: Arena, slot: Slot, target: Slot): boolean {
  const handle = origin.handle[target];
  if (!lasting.hitsAgain[slot] && (lasting.latest[slot] === handle || lasting.earlier[slot] === handle)) return true;
  if (clock.now - Math.max(origin.bornAt[slot], origin.bornAt[target]) <= 1 || hull.members.has(target)) return false;
  const dx = transform.previousX[slot] - transform.previousX[target];
  const dy = transform.previousY[slot] - transform.previousY[target];
  return length(dx, dy) < body.radius[slot] + body.radius[target];
}

/** Finds what each shot met on its way this step, nearest first. */
export function sweepShots(arena: Arena): void {
  const { store, lasting, body, actor, transform } = arena;
  const { probe } = arena.index.grid;
  const { slots, count } = store.having(Shot);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const fromX = transform.previousX[slot];
    const fromY = transform.previousY[slot];
    const toX = transform.x[slot];
    const toY = transform.y[slot];
    probe.x = fromX;
    probe.y = fromY;
    probe.dx = toX - fromX;
    probe.dy = toY - fromY;
    probe.radius = body.radius[slot];
    probe.mask = HARMS[actor.faction[slot]];
    searchBodies(arena);
    if (probe.count === 0) continue;
    const lasts = lasting.members.has(slot);
    let left = lasts ? lasting.pierces[slot] + 1 : 1;
    for (let k = 0; k < probe.count && left > 0; k++) {
      probe.bringForward(k);
      if (lasts && wasStruck(arena, slot, probe.slots[k])) continue;
      requestShotHit(arena, slot, probe.slots[k]);
      left--;
    }
  }
}

function requestShotHit(arena: Arena, slot: Slot, target: Slot): void {
  const delivery = arena.shot.aimed[slot] ? Delivery.aimedShot : Delivery.automaticShot;
  const request = requestHit(arena, archetypeOf(arena, slot).hit, slot, target, delivery);
  const way = arena.attached.members.has(slot) ? wayBetween(arena, slot, target) : course(arena, slot);
  request.directionX = way.x;
  request.directionY = way.y;
}

/** Decides what becomes of a shot after a hit: it pierces, bounces or ends. A solid target cannot be pierced. */
export function spendShot(arena: Arena, slot: Slot, target: Slot, solid: boolean): void {
  const { lasting } = arena;
  if (!lasting.members.has(slot)) {
    end(arena, slot);
    return;
  }
  lasting.earlier[slot] = lasting.latest[slot];
  lasting.latest[slot] = arena.origin.handle[target];
  if (lasting.pierces[slot] >= UNSTOPPABLE) return;
  if (!solid && lasting.pierces[slot] > 0) lasting.pierces[slot]--;
  else if (lasting.bounces[slot]-- <= 0) end(arena, slot);
  else {
    const next = solid ? NO_SLOT : nearestFoe(arena, slot, BOUNCE_RANGE, target);
    if (next === NO_SLOT) deflectShot(arena, slot, target);
    else redirect(arena, slot, next);
  }
}

/** Says whether a shot that reached the edge of the arena bounces off it. If not, it ends or slides along. */
export function strikeEdge(arena: Arena, slot: Slot): boolean {
  const { lasting } = arena;
  const lasts = lasting.members.has(slot);
  if (lasts && lasting.pierces[slot] >= UNSTOPPABLE) return false;
  if (lasts && lasting.bounces[slot]-- > 0) return true;
  end(arena, slot);
  return false;
}

function redirect(arena: Arena, slot: Slot, towards: Slot): void {
  const { vx, vy } = arena.body;
  const speed = length(vx[slot], vy[slot]);
  const way = wayBetween(arena, slot, towards);
  vx[slot] = way.x * speed;
  vy[slot] = way.y * speed;
}

/** Turns a shot off a body's surface, and puts it clear of that body. */
export function deflectShot(arena: Arena, slot: Slot, off: Slot): void {
  const { body, transform } = arena;
  transform.x[slot] = transform.previousX[slot];
  transform.y[slot] = transform.previousY[slot];
  const { normalX, normalY } = overlapWith(arena, off, slot);
  const inward = Math.min(0, body.vx[slot] * normalX + body.vy[slot] * normalY);
  body.vx[slot] -= 2 * inward * normalX;
  body.vy[slot] -= 2 * inward * normalY;
}

/** Sends a shot back the way it came, with a new owner and on that owner's side. */
export function reflectShot(arena: Arena, slot: Slot, by: Slot): void {
  const { actor, origin, body, lifetime, clock } = arena;
  const faction = factionOfOffspring(actor.faction[by]);
  const { reflection } = arena.book.tuning;
  const hostile = faction === Faction.hostile;
  const speed = length(body.vx[slot], body.vy[slot]) + 1e-12;
  // A shot that comes back at the player is slowed and weakened, so that it can be dodged and survived.
  const scale = hostile ? -Math.min(1, reflection.hostileSpeed / speed) : -1;
  body.vx[slot] *= scale;
  body.vy[slot] *= scale;
  const { hit, lifetimeSteps } = archetypeOf(arena, slot);
  if (hostile && hit.damage > 0) actor.power[slot] = reflection.hostileDamage / hit.damage;
  actor.faction[slot] = faction;
  actor.target[slot] = NO_ENTITY;
  origin.owner[slot] = origin.handle[by];
  origin.cause[slot] = origin.cause[by];
  if (lifetime.members.has(slot)) lifetime.endsAt[slot] = clock.now + 2 * lifetimeSteps;
  arena.events.emit(EventType.reflected, slot, by, origin.cause[by]);
}
