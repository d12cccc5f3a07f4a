import * as z from 'zod';
import { component, integer, oneOf } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { length } from '../../core/math.ts';
import { options, wordsOf } from '../../core/names.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { applyImpulse, Body, Heading, Impulse } from '../bodies/body.ts';
import { Collider } from '../bodies/collider.ts';
import { end } from '../bodies/lifetime.ts';
import { HARMS, isAllied, KIN, layerOf } from '../combat/faction.ts';
import { Delivery, NO_STATUS, requestHit } from '../combat/hit.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { distance, signed, speed } from '../content/numbers.ts';
import { EventType } from '../event-types.ts';
import { Stat } from '../ship/stats.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { FieldKind, isActive } from './field.ts';

export const FrontShape = options('ring', 'line');

/** A ring grows from 0 to `reach`. A line travels along the heading from `-reach` to `reach`. */
export const Front = component(
  'front',
  { shape: oneOf(FrontShape), travelled: 0, reach: 0, unitsPerStep: 0, impulse: 0, lane: integer() },
  [Heading],
);

/** A bit for each travelling front that has met this body. A front's bit is its `lane`. */
export const Swept = component('swept', { lanes: integer() });

/** Crosses the arena, and gives each body that it meets one impulse and the definition's hit. */
export const front = behaviour(
  'front',
  { shape: z.enum(wordsOf(FrontShape)), speed: speed.positive(), reach: distance, impulse: signed.default(0) },
  {
    parts: ({ shape, speed, reach, impulse }) => [
      part(Front, { shape: FrontShape[shape], reach, impulse, unitsPerStep: speed * SECONDS_PER_STEP }),
    ],
    start(arena, slot) {
      const { front } = arena;
      if (isAllied(arena.actor.faction[slot])) front.reach[slot] *= arena.stats[Stat.area];
      if (front.shape[slot] === FrontShape.line) front.travelled[slot] = -front.reach[slot];
    },
  },
);

/** Thicker than a front and a body can close on each other in a step, so that nothing slips through. */
const THICKNESS = 1.2;
/** The lanes that the ship's own fronts may not take, so that a boss or an environment always finds one. */
const RESERVED_LANES = 0x7fff_0000;

export function advanceFronts(arena: Arena): void {
  const { front, actor } = arena;
  const { slots, count } = arena.store.having(Front);
  let taken = 1 << 31;
  for (let i = 0; i < count; i++) taken |= front.lane[slots[i]];
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (!isActive(arena, slot)) continue;
    if (front.lane[slot] === 0) {
      const open = ~(taken | (isAllied(actor.faction[slot]) ? RESERVED_LANES : 0));
      front.lane[slot] = open & -open;
      taken |= front.lane[slot];
      // With every lane in use, the front waits for one.
      if (open === 0) continue;
    }
    front.travelled[slot] += front.unitsPerStep[slot];
    sweep(arena, slot);
    if (front.travelled[slot] >= front.reach[slot]) end(arena, slot);
  }
}

function sweep(arena: Arena, source: Slot): void {
  const { store, front, swept, heading, body, transform } = arena;
  const lane = front.lane[source];
  const travelled = front.travelled[source];
  const isRing = front.shape[source] === FrontShape.ring;
  const fromX = transform.x[source];
  const fromY = transform.y[source];
  const { slots, count } = store.having(front.impulse[source] === 0 ? Collider : Body);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const dx = transform.x[slot] - fromX;
    const dy = transform.y[slot] - fromY;
    const along = isRing ? length(dx, dy) : dx * heading.x[source] + dy * heading.y[source];
    if (along < travelled - THICKNESS || along - body.radius[slot] > travelled) continue;
    if (slot === source || (swept.members.has(slot) && swept.lanes[slot] & lane)) continue;
    store.attach(Swept, slot);
    swept.lanes[slot] |= lane;
    meet(arena, source, slot);
  }
}

const push = new Impulse();

function meet(arena: Arena, source: Slot, slot: Slot): void {
  const { front, transform, heading, actor } = arena;
  const layer = layerOf(actor.faction[slot]);
  if (layer & KIN[actor.faction[source]]) return;
  const dx = transform.x[slot] - transform.x[source];
  const dy = transform.y[slot] - transform.y[source];
  const distance = front.shape[source] === FrontShape.ring ? length(dx, dy) : 0;
  push.directionX = distance > 0 ? dx / distance : heading.x[source];
  push.directionY = distance > 0 ? dy / distance : heading.y[source];
  push.impulse = front.impulse[source];
  const holds = arena.body.topSpeed[slot] === 0;
  if (
    push.impulse !== 0 &&
    !holds &&
    !(arena.book.ignoredFields[arena.origin.definition[slot]] & (1 << FieldKind.wave))
  ) {
    applyImpulse(arena.body, slot, push);
    arena.events.emit(EventType.pushed, source, slot).amount = push.impulse;
  }
  const { hit } = archetypeOf(arena, source);
  if (hit.damage === 0 && hit.status === NO_STATUS) return;
  if (!arena.collider.members.has(slot) || !(layer & HARMS[actor.faction[source]])) return;
  const request = requestHit(arena, hit, source, slot, Delivery.area);
  request.directionX = push.directionX;
  request.directionY = push.directionY;
}

/** Clears the lanes of fronts that are about to be removed, so that a body remembers only those still travelling. */
export function forgetFronts({ store, front, swept }: Arena): void {
  const fronts = store.having(Front);
  let ended = 0;
  for (let i = 0; i < fronts.count; i++) if (store.isDoomed(fronts.slots[i])) ended |= front.lane[fronts.slots[i]];
  if (ended === 0) return;
  const { slots, count } = store.having(Swept);
  for (let i = 0; i < count; i++) {
    swept.lanes[slots[i]] &= ~ended;
    if (swept.lanes[slots[i]] === 0) swept.members.delete(slots[i]);
  }
}
