import { NO_SLOT } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { archetypeOf } from '../content/archetype.ts';
import { EventType } from '../event-types.ts';
import { shipSlot } from '../ship/ship.ts';
import { Stat } from '../ship/stats.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { isAllied } from './faction.ts';
import { Delivery, Hit, type HitRequest, requestHit } from './hit.ts';
import { Burn, STATUSES, Status } from './statuses.ts';

const BURN_STACKS = 3;
const STRONGEST_SLOW = 0.8;
const BURNS_PER_SECOND = 4;
const BURNING = new Hit({ type: 'fire' });

export function afflict(arena: Arena, { hit, source, target, faction, cause }: HitRequest): void {
  const { status } = hit;
  if (archetypeOf(arena, target).immunities & (1 << status)) return;
  const table = arena.statuses[status];
  const strength = hit.statusStrength * (isAllied(faction) ? arena.stats[Stat.statusPower] : 1);
  arena.store.attach(STATUSES[status], target);
  const held = table.strength[target];
  const stacked = status === Status.burn ? Math.min(held + strength, BURN_STACKS * strength) : strength;
  table.strength[target] = Math.max(held, stacked);
  table.endsAt[target] = Math.max(table.endsAt[target], arena.clock.now + hit.statusSteps);
  table.cause[target] = cause;
  table.faction[target] = faction;
  if (status === Status.slow) arena.body.pace[target] = 1 - Math.min(STRONGEST_SLOW, table.strength[target]);
  if (status === Status.stun) arena.windup.members.delete(target);
  arena.events.emit(EventType.afflicted, source, target, arena.book.statusNames[status]);
}

export function dealBurns(arena: Arena): void {
  if (arena.clock.now % (STEPS_PER_SECOND / BURNS_PER_SECOND) !== 0) return;
  const burn = arena.statuses[Status.burn];
  const { slots, count } = arena.store.having(Burn);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const source = isAllied(burn.faction[slot]) ? shipSlot(arena) : NO_SLOT;
    const request = requestHit(arena, BURNING, source, slot, Delivery.lingering);
    request.faction = burn.faction[slot];
    request.cause = burn.cause[slot];
    request.amount = burn.strength[slot] / BURNS_PER_SECOND;
  }
}

export function expireStatuses({ store, statuses, clock, body }: Arena): void {
  for (let status = 0; status < STATUSES.length; status++) {
    const { endsAt, members } = statuses[status];
    const { slots, count } = store.having(STATUSES[status]);
    for (let i = 0; i < count; i++) {
      if (clock.now < endsAt[slots[i]]) continue;
      members.delete(slots[i]);
      if (status === Status.slow) body.pace[slots[i]] = 1;
    }
  }
}
