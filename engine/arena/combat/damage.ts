import type { Slot } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { breakAnchor } from '../bodies/anchor.ts';
import { applyImpulse } from '../bodies/body.ts';
import { archetypeOf } from '../content/archetype.ts';
import { EventType } from '../event-types.ts';
import { Stat } from '../ship/stats.ts';
import { afflict } from './affliction.ts';
import { GuardStyle } from './defences.ts';
import { Faction, HARMS, isAllied, layerOf } from './faction.ts';
import { Delivery, type HitRequest, NO_STATUS } from './hit.ts';
import { deflectShot, reflectShot, spendShot } from './shot.ts';
import { Status } from './statuses.ts';

/** Sends every queued hit through the pipeline, in the order of their requests. */
export function resolveHits(arena: Arena): void {
  const { hits, events } = arena;
  for (let i = 0; i < hits.count; i++) {
    const request = hits.items[i];
    events.depth = request.depth;
    if (!admit(arena, request) || evade(arena, request) || turnAside(arena, request)) continue;
    absorb(arena, request);
    reduce(arena, request);
    wound(arena, request);
    disturb(arena, request);
    conclude(arena, request);
  }
  hits.clear();
  events.depth = 0;
}

function report(arena: Arena, type: number, { source, target, cause }: HitRequest): { amount: number } {
  return arena.events.emit(type, source, target, cause);
}

const isShot = ({ delivery }: HitRequest): boolean =>
  delivery === Delivery.aimedShot || delivery === Delivery.automaticShot;

/** Stage 1: is this a hit at all? If so, it takes its full strength here. */
function admit(arena: Arena, request: HitRequest): boolean {
  const { store, stats } = arena;
  const { source, target, faction } = request;
  if (store.isDoomed(target) || (HARMS[faction] & layerOf(arena.actor.faction[target])) === 0) return false;
  if (isShot(request) && store.isDoomed(source)) return false;
  if (!isAllied(faction) || request.delivery === Delivery.lingering) return true;
  request.amount *= stats[Stat.damage];
  if (request.amount > 0 && arena.random.combat.chance(stats[Stat.criticalChance])) {
    request.amount *= stats[Stat.criticalDamage];
    report(arena, EventType.critical, request);
  }
  return true;
}

/** Stage 2: invulnerability and evasion. A shot flies on. */
function evade(arena: Arena, request: HitRequest): boolean {
  const { immunity, clock } = arena;
  const { target } = request;
  if (!immunity.members.has(target)) return false;
  if (clock.now < immunity.endsAt[target]) return true;
  if (arena.actor.faction[target] !== Faction.player) return false;
  if (arena.run.invulnerable) return true;
  if (request.amount === 0 || !arena.random.combat.chance(arena.stats[Stat.evasion])) return false;
  immunity.endsAt[target] = clock.now + immunity.stepsAfterHit[target];
  report(arena, EventType.evaded, request);
  return true;
}

/** Stage 3: a guard blocks, deflects or reflects what comes from the front. */
function turnAside(arena: Arena, request: HitRequest): boolean {
  const { guard, heading } = arena;
  const { source, target, delivery } = request;
  if (!guard.members.has(target) || delivery === Delivery.area || delivery === Delivery.lingering) return false;
  const fromFront = -(request.directionX * heading.x[target] + request.directionY * heading.y[target]);
  if (fromFront < guard.leastCosine[target] - 1e-9) return false;
  if (guard.style[target] === GuardStyle.reflect && delivery === Delivery.aimedShot) {
    reflectShot(arena, source, target);
    return true;
  }
  report(arena, EventType.blocked, request);
  if (!isShot(request)) return true;
  if (guard.style[target] === GuardStyle.deflect) deflectShot(arena, source, target);
  else spendShot(arena, source, target, true);
  return true;
}

/** Stage 4: the shield, then armour. */
function absorb(arena: Arena, request: HitRequest): void {
  const { shield, armour, immunity, clock } = arena;
  const { target } = request;
  if (request.amount === 0) return;
  if (immunity.members.has(target) && request.delivery !== Delivery.lingering) {
    immunity.endsAt[target] = clock.now + immunity.stepsAfterHit[target];
  }
  if (shield.members.has(target)) {
    shield.restsUntil[target] = clock.now + arena.book.shieldRestSteps;
    soak(arena, request, shield.charge, EventType.shieldBroken);
  }
  if (armour.members.has(target)) soak(arena, request, armour.plating, EventType.armourBroken);
}

function soak(arena: Arena, request: HitRequest, layer: Record<Slot, number>, brokenType: number): void {
  const taken = Math.min(request.amount, layer[request.target]);
  if (taken <= 0) return;
  request.amount -= taken;
  layer[request.target] -= taken;
  report(arena, EventType.absorbed, request).amount = taken;
  if (layer[request.target] <= 0) report(arena, brokenType, request);
}

/** Stage 5: reduction, resistance by type, and a mark. */
function reduce(arena: Arena, request: HitRequest): void {
  const { target } = request;
  const mark = arena.statuses[Status.mark];
  request.amount *= archetypeOf(arena, target).damageTaken[request.hit.type];
  if (mark.members.has(target)) request.amount *= 1 + mark.strength[target];
  if (arena.actor.faction[target] === Faction.player) request.amount *= arena.stats[Stat.damageTaken] * arena.harshness;
}

/** Stage 6: health. A body without it cannot be hurt. */
function wound({ health }: Arena, request: HitRequest): void {
  const { target } = request;
  request.amount = health.members.has(target) ? Math.min(request.amount, health.current[target]) : 0;
  if (request.amount > 0) health.current[target] -= request.amount;
}

/** Stage 7: the anchor, the impulse and the status. */
function disturb(arena: Arena, request: HitRequest): void {
  const { anchor, health } = arena;
  const { target, hit } = request;
  if (request.amount > 0 && anchor.members.has(target)) {
    if (health.current[target] <= anchor.breaksAtHealth[target] * health.most[target]) breakAnchor(arena, target);
  }
  if (hit.knockback !== 0) {
    request.impulse = hit.knockback * (isAllied(request.faction) ? arena.stats[Stat.knockback] : 1);
    applyImpulse(arena.body, target, request);
    if (hit.damage === 0) report(arena, EventType.pushed, request).amount = request.impulse;
  }
  if (hit.status !== NO_STATUS) afflict(arena, request);
}

/** Stage 8: the results. */
function conclude(arena: Arena, request: HitRequest): void {
  const { source, target } = request;
  arena.work.hits++;
  if (request.amount > 0) {
    report(arena, EventType.damaged, request).amount = request.amount;
    if (arena.health.current[target] <= 0) {
      arena.store.remove(target);
      arena.work.deaths++;
      report(arena, EventType.killed, request);
    }
  }
  if (isShot(request)) spendShot(arena, source, target, arena.actor.faction[target] === Faction.neutral);
}
