import * as z from 'zod';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { NO_NAME, options, wordsOf } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { type AtRank, amount, duration, ranked, signed } from '../content/numbers.ts';
import { stepsIn } from '../time.ts';
import { Status } from './statuses.ts';

export const DamageType = options('kinetic', 'energy', 'fire', 'shock');

export const hitShape = {
  damage: ranked(amount).default(0),
  type: z.enum(wordsOf(DamageType)).default('kinetic'),
  knockback: ranked(signed).default(0).describe('An impulse along the hit. A negative one pulls.'),
  status: z
    .strictObject({ kind: z.enum(wordsOf(Status)), seconds: ranked(duration), strength: ranked(amount).default(0) })
    .optional(),
};
export const hitSchema = z.strictObject(hitShape);

export const NO_STATUS = -1;

/** What a blow carries, compiled from content. */
export class Hit {
  readonly damage: number;
  readonly type: number;
  readonly knockback: number;
  readonly status: number;
  readonly statusSteps: number;
  readonly statusStrength: number;

  constructor({ damage = 0, type = 'kinetic', knockback = 0, status }: Partial<AtRank<z.output<typeof hitSchema>>>) {
    this.damage = damage;
    this.type = DamageType[type];
    this.knockback = knockback;
    this.status = status ? Status[status.kind] : NO_STATUS;
    this.statusSteps = stepsIn(status?.seconds ?? 0);
    this.statusStrength = status?.strength ?? 0;
  }
}

/** How a hit arrives. A block stops only what comes from a direction, and lingering harm gets no bonus twice. */
export const Delivery = options('area', 'contact', 'automaticShot', 'aimedShot', 'lingering');

const NOTHING = new Hit({});

/** A request to the damage pipeline. */
export class HitRequest {
  hit = NOTHING;
  source: Slot = NO_SLOT;
  target: Slot = NO_SLOT;
  faction = 0;
  cause = NO_NAME;
  /** The damage that is still to be dealt. Each stage may lower it. */
  amount = 0;
  delivery = 0;
  /** The unit vector that the hit travels along. */
  directionX = 0;
  directionY = 0;
  impulse = 0;
  depth = 0;
}

/** Queues a hit with the source's faction, cause and power. The caller gives it a direction. */
export function requestHit(arena: Arena, hit: Hit, source: Slot, target: Slot, delivery: number): HitRequest {
  const request = arena.hits.add();
  request.hit = hit;
  request.source = source;
  request.target = target;
  request.delivery = delivery;
  request.depth = arena.events.depth;
  request.directionX = request.directionY = 0;
  if (source === NO_SLOT) return request;
  request.faction = arena.actor.faction[source];
  request.cause = arena.origin.cause[source];
  request.amount = hit.damage * arena.actor.power[source];
  return request;
}
