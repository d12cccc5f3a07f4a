import * as z from 'zod';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { clamp } from '../../core/math.ts';
import type { Names } from '../../core/names.ts';
import { query } from '../../core/query.ts';
import { unitOf } from '../../core/random.ts';
import type { Arena } from '../arena.ts';
import { Direction, steer, wayBetween } from '../bodies/body.ts';
import { archetypeOf } from '../content/archetype.ts';
import { degrees, distance, duration, signed } from '../content/numbers.ts';
import { actionShape, type CompiledAction, compileAction, perform } from '../effects/action.ts';
import { castFrom } from '../effects/cast.ts';
import { EventType } from '../event-types.ts';
import { Charge } from '../steering/charge.ts';
import { stepsIn } from '../time.ts';
import { Stun } from './statuses.ts';
import { Attacker, Windup } from './windup.ts';

export const PHASES = ['first', 'second', 'third'] as const;

export const attackSchema = z.strictObject({
  range: distance.describe('It starts once the target is this near.'),
  trackSeconds: duration.default(0).describe('How long the telegraph follows the target.'),
  lockSeconds: duration.describe('How long the telegraph then holds still.'),
  leadSeconds: duration
    .default(0)
    .describe('It aims where the target will be after this long, if it holds its course.'),
  cooldownSeconds: duration,
  phases: z.array(z.enum(PHASES)).default([...PHASES]),
  telegraph: z.discriminatedUnion('shape', [
    z.strictObject({ shape: z.literal('line'), length: distance, width: distance }),
    z.strictObject({ shape: z.literal('cone'), length: distance, degrees }),
    z.strictObject({ shape: z.literal('ring'), radius: distance }).describe('Around the attacker.'),
    z.strictObject({ shape: z.literal('spot'), radius: distance, beyond: signed.default(0) }),
  ]),
  ...actionShape,
});
export type AttackDefinition = z.output<typeof attackSchema>;

export interface CompiledAttack {
  readonly definition: AttackDefinition;
  /** A bit for each phase that uses it, the first phase in bit 1. */
  readonly phases: number;
  readonly action: CompiledAction;
}

export function compileAttack(definition: AttackDefinition, names: Names): CompiledAttack {
  const phases = definition.phases.reduce((bits, phase) => bits | (2 << PHASES.indexOf(phase)), 0);
  return { definition, phases, action: compileAction(definition, 1, names) };
}

const READY = query([Attacker], { without: [Windup, Charge, Stun] });
const BRAKING = 10;
const way = new Direction();

export function beginAttacks(arena: Arena): void {
  const { store, attacker, actor, clock, windup } = arena;
  const { slots, count } = store.select(READY);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (clock.now < attacker.readyAt[slot]) continue;
    const target = store.slotOf(actor.target[slot]);
    const { attacks, isBoss } = archetypeOf(arena, slot);
    if (target === NO_SLOT || (!isBoss && windup.members.size >= arena.book.tuning.mostTelegraphs)) continue;
    let index = attacker.next[slot] % attacks.length;
    while ((attacks[index].phases & (1 << attacker.phase[slot])) === 0) index = (index + 1) % attacks.length;
    const { range, trackSeconds, lockSeconds } = attacks[index].definition;
    if (wayBetween(arena, slot, target).distance > range) continue;
    attacker.next[slot] = index + 1;
    store.attach(Windup, slot);
    windup.attack[slot] = index;
    windup.beganAt[slot] = clock.now;
    windup.locksAt[slot] = clock.now + stepsIn(trackSeconds);
    windup.endsAt[slot] = windup.locksAt[slot] + stepsIn(lockSeconds);
    arena.events.emit(EventType.telegraphed, slot, target).amount = trackSeconds + lockSeconds;
  }
}

export function advanceWindups(arena: Arena): void {
  const { windup, clock } = arena;
  const { slots, count } = arena.store.having(Windup);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const attack = archetypeOf(arena, slot).attacks[windup.attack[slot]];
    steer(arena.body, slot, 0, 0, BRAKING);
    if (clock.now <= windup.locksAt[slot]) track(arena, slot, attack.definition);
    if (clock.now === windup.locksAt[slot] && clock.now > windup.beganAt[slot])
      arena.events.emit(EventType.locked, slot);
    if (clock.now >= windup.endsAt[slot]) release(arena, slot, attack);
  }
}

function track(arena: Arena, slot: Slot, { telegraph, leadSeconds }: AttackDefinition): void {
  const { heading, windup, transform, body, bounds } = arena;
  const target = arena.store.slotOf(arena.actor.target[slot]);
  if (target === NO_SLOT) return;
  const x = transform.x[target] + body.vx[target] * leadSeconds;
  const y = transform.y[target] + body.vy[target] * leadSeconds;
  way.x = x - transform.x[slot];
  way.y = y - transform.y[slot];
  way.normalise();
  const beyond = telegraph.shape === 'spot' ? telegraph.beyond : 0;
  heading.x[slot] = way.x;
  heading.y[slot] = way.y;
  windup.markX[slot] = clamp(x + way.x * beyond, -bounds.halfWidth, bounds.halfWidth);
  windup.markY[slot] = clamp(y + way.y * beyond, -bounds.halfHeight, bounds.halfHeight);
}

function release(arena: Arena, slot: Slot, { definition, action }: CompiledAttack): void {
  const { windup, origin } = arena;
  windup.members.delete(slot);
  // Each attacker has its own tempo, so that a group does not stay in step.
  const tempo = 0.85 + 0.3 * unitOf(origin.lineage[slot]);
  arena.attacker.readyAt[slot] = arena.clock.now + stepsIn(definition.cooldownSeconds * tempo);
  arena.events.emit(EventType.attacked, slot);
  const cast = castFrom(arena, slot);
  cast.other = arena.store.slotOf(arena.actor.target[slot]);
  cast.essential = true;
  if (definition.telegraph.shape === 'spot') {
    cast.x = windup.markX[slot];
    cast.y = windup.markY[slot];
  }
  perform(arena, action, cast);
}
