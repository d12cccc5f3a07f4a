import * as z from 'zod';
import { idOf } from '../../content/ids.ts';
import { displayText, lookSchema, point } from '../../content/look.ts';
import { wordsOf } from '../../core/names.ts';
import { attackSchema } from '../combat/attack.ts';
import { Faction } from '../combat/faction.ts';
import { DamageType, hitSchema } from '../combat/hit.ts';
import { Status } from '../combat/statuses.ts';
import { effectSchema } from '../effects/effect.ts';
import { FieldKind } from '../environment/field.ts';
import { response } from '../steering/occupied.ts';
import { ENTITY_KINDS } from './archetype.ts';
import { BEHAVIOURS } from './behaviours.ts';
import { itemShape } from './item.ts';
import { amount, distance, duration, fraction, speed } from './numbers.ts';

type BehaviourSchema = (typeof BEHAVIOURS)[number]['schema'];
const behaviours = BEHAVIOURS.map(({ schema }) => schema) as [BehaviourSchema, ...BehaviourSchema[]];

const bodySchema = z.strictObject({
  radius: distance.default(0),
  hull: z.array(point).min(3).max(16).optional().describe('A convex polygon, anticlockwise, in place of the circle.'),
  solid: z.boolean().default(false).describe('Whether it can be pushed against, hit and picked as a target.'),
  mass: z.number().min(0.05).max(1e6).default(1),
  resistance: z.number().min(0).max(0.99).default(0).describe('The share of every push that it shrugs off.'),
  drag: z.number().min(0).max(60).default(0).describe('How quickly it loses speed, per second.'),
  topSpeed: speed.default(0).describe('At 0 nothing can move it.'),
  launchSpeed: speed.default(0),
  ignores: z.array(z.enum(wordsOf(FieldKind))).default([]),
});

/** Anything that can be in the arena. The namespace of its id decides which budget it counts against. */
export const entitySchema = z.strictObject({
  id: idOf(...ENTITY_KINDS),
  name: displayText.name,
  description: displayText.description.optional(),
  look: lookSchema.optional().describe('One without a look is drawn only by what it does.'),
  body: bodySchema.prefault({}),
  faction: z.enum(wordsOf(Faction)).exclude(['player']).optional().describe('By default, the side of its maker.'),
  health: amount.positive().optional(),
  lifetimeSeconds: duration.positive().optional(),
  warningSeconds: duration.default(0).describe('How long its mark shows, or its field or front waits.'),
  dangerRadius: distance.default(0).describe('The area that it will harm when it ends, shown as a telegraph.'),
  hit: hitSchema.prefault({}).describe('What its shot, touch, beam, latch or front deals.'),
  damageTaken: z.partialRecord(z.enum(wordsOf(DamageType)), amount).default({}),
  immune: z.array(z.enum(wordsOf(Status))).default([]),
  behaviours: z.array(z.discriminatedUnion('type', behaviours)).default([]),
  attacks: z.array(attackSchema).max(16).default([]),
  effects: z.array(effectSchema).max(16).default([]),
  phaseAt: z.array(fraction).max(2).default([]).describe('The shares of its health at which later phases begin.'),
  essential: z.boolean().default(false).describe('Whether it is made even when its budget is full.'),
  copyable: z.boolean().default(false).describe('Whether others can copy it.'),
  followsOwner: z.boolean().default(false).describe('Whether its target is its owner.'),
  startsNearShip: z.boolean().default(false).describe('An environment otherwise starts at the centre.'),
  cost: amount.positive().default(1).describe("Its price from the director's budget."),
  score: amount.default(0),
  loot: idOf('loot').optional(),
  copyLoot: idOf('loot').optional().describe('What its copies and fragments drop.'),
  adaptation: idOf('adaptation').optional(),
});
export type EntityDefinition = z.output<typeof entitySchema>;

/** A ship is a body, and also the first item of its own build. */
export const shipSchema = z.strictObject({
  ...itemShape,
  id: idOf('ship'),
  look: lookSchema,
  body: bodySchema,
  health: amount.positive(),
  speed,
  response,
  immunitySeconds: duration.describe('After each hit.'),
  starts: z.array(idOf('weapon', 'upgrade', 'adaptation')).describe('What it carries from the start.'),
});
export type ShipDefinition = z.output<typeof shipSchema>;
