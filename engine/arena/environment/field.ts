import * as z from 'zod';
import { component, integer, oneOf } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { options, wordsOf } from '../../core/names.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Body, Heading, TURNING, turnHeading, turningAt } from '../bodies/body.ts';
import { KIN, layerOf } from '../combat/faction.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { distance, signed } from '../content/numbers.ts';

/** What can move a body from afar. A definition lists the ones that it ignores. */
export const FieldKind = options('gravity', 'wind', 'wave');

export const Field = component(
  'field',
  { kind: oneOf(FieldKind), reach: 0, core: 1, pull: 0, swirl: 0, push: 0, ...TURNING, sparesKin: integer() },
  [Heading],
);

/**
 * Exerts a force on every body in reach. At distance r from the centre the force has three parts:
 * `pull` inwards and `swirl` anticlockwise, both scaled by `falloff`, and `push` along the field's heading.
 */
export const field = behaviour(
  'field',
  {
    kind: z.enum(wordsOf(FieldKind)),
    reach: distance,
    core: distance.positive().default(2).describe('The pull and swirl fade to nothing inside this radius.'),
    pull: signed.default(0),
    swirl: signed.default(0),
    push: signed.default(0),
    degreesPerSecond: signed.default(0).describe('How fast the push turns.'),
    sparesKin: z.boolean().default(false),
  },
  {
    parts: ({ kind, degreesPerSecond, sparesKin, ...forces }) => [
      part(Field, {
        ...forces,
        kind: FieldKind[kind],
        sparesKin: Number(sparesKin),
        ...turningAt(degreesPerSecond),
      }),
    ],
  },
);

/** Rises from 0 at the centre to nearly 1 at the core's edge, then falls to 0 at the reach. */
export function falloff(distance: number, core: number, reach: number): number {
  return Math.min(1, distance / core) * (1 - (distance / reach) * (distance / reach));
}

/** Whether an entity is past the warning that its definition gives before it acts. */
export function isActive(arena: Arena, slot: Slot): boolean {
  return arena.clock.now > arena.origin.bornAt[slot] + archetypeOf(arena, slot).warningSteps;
}

export function applyFields(arena: Arena): void {
  const { slots, count } = arena.store.having(Field);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (!isActive(arena, slot)) continue;
    turnHeading(arena, arena.field, slot);
    exert(arena, slot);
  }
}

function exert({ store, field, heading, transform, body, origin, actor, book }: Arena, source: Slot): void {
  const { x, y } = transform;
  const centreX = x[source];
  const centreY = y[source];
  const reach = field.reach[source];
  const core = field.core[source];
  const pull = field.pull[source];
  const swirl = field.swirl[source];
  const pushX = field.push[source] * heading.x[source];
  const pushY = field.push[source] * heading.y[source];
  const kind = 1 << field.kind[source];
  const spared = field.sparesKin[source] ? KIN[actor.faction[source]] : 0;
  const { slots, count } = store.having(Body);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const dx = centreX - x[slot];
    const dy = centreY - y[slot];
    const squared = dx * dx + dy * dy;
    if (squared >= reach * reach || book.ignoredFields[origin.definition[slot]] & kind) continue;
    if (layerOf(actor.faction[slot]) & spared) continue;
    const distance = Math.sqrt(squared) + 1e-12;
    const scale = falloff(distance, core, reach) / distance;
    body.forceX[slot] += (dx * pull + dy * swirl) * scale + pushX;
    body.forceY[slot] += (dy * pull - dx * swirl) * scale + pushY;
  }
}
