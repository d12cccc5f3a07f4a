import * as z from 'zod';
import { parseOrThrow } from '../content/explain.ts';
import { idOf } from '../content/ids.ts';
import { point } from '../content/look.ts';
import { wordsOf } from '../core/names.ts';
import { Category } from './bodies/budgets.ts';
import { Faction } from './combat/faction.ts';
import { ENTITY_KINDS } from './content/archetype.ts';
import { amount, distance, duration, fraction, signed } from './content/numbers.ts';
import { budgetSchema, DIFFICULTIES, extent } from './content/tuning.ts';

export const placementShape = {
  id: idOf(...ENTITY_KINDS.filter((kind) => kind !== 'ship' && kind !== 'warning')),
  at: point.default([0, 0]),
  facingDegrees: signed.optional().describe('By default it faces the ship.'),
  count: z.int().min(1).max(400_000).default(1),
  within: distance.default(0).describe('Several are spread evenly over a disc of this radius.'),
  faction: z.enum(wordsOf(Faction)).exclude(['player']).optional(),
  toughness: amount.positive().default(1),
  power: amount.default(1),
  elite: z.boolean().default(false),
  cause: z.string().optional().describe('For a core, the adaptation inside.'),
};
const placementSchema = z.strictObject({
  ...placementShape,
  health: fraction.positive().default(1).describe('The share of its health that it starts with.'),
});
export type Placement = Omit<z.output<typeof placementSchema>, 'health'>;

export const grantSchema = z.record(idOf('weapon', 'upgrade', 'adaptation'), z.int().min(1).max(10));

const setupSchema = z.strictObject({
  mode: z.enum(['standard', 'endless', 'sandbox']).default('standard').describe('A sandbox has no director.'),
  ship: idOf('ship').nullable().optional().describe('With null there is no ship.'),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  damageTaken: z.number().min(0).max(10).default(1).describe('An assist: it multiplies all damage to the ship.'),
  epoch: z.int().min(1).max(40).default(1),
  startSeconds: duration.default(0).describe('How far into that epoch to start.'),
  level: z.int().min(1).max(1000).default(1),
  at: point.default([0, 0]),
  health: fraction.positive().default(1).describe('The share of its health that the ship starts with.'),
  invulnerable: z.boolean().default(false),
  grant: grantSchema.default({}).describe('The ranks of items to start with.'),
  spawn: z.record(z.string(), placementSchema).default({}).describe('Entities to start with, by any name.'),
  size: extent.optional(),
  budgets: z.partialRecord(z.enum(wordsOf(Category)), budgetSchema).default({}),
});

/** How a run starts. Every field is optional. */
export type ArenaSetup = z.input<typeof setupSchema>;
export type Setup = z.output<typeof setupSchema>;

export function parseSetup(setup: unknown): Setup {
  return parseOrThrow(setupSchema, setup ?? {}, 'setup');
}
