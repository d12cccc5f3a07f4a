import * as z from 'zod';
import { idOf } from '../../content/ids.ts';
import { wordsOf } from '../../core/names.ts';
import { Category } from '../bodies/budgets.ts';
import { amount, count, distance, duration, fraction, speed } from './numbers.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export const budgetSchema = z.int().min(1).max(400_000);
export const extent = z.tuple([z.number().min(8).max(2000), z.number().min(8).max(2000)]);

const difficulty = z.strictObject({ damage: amount, toughness: amount.positive(), budget: amount });
export type Difficulty = z.output<typeof difficulty>;

/** The numbers that belong to no one definition, and the definitions that the rules themselves make. */
export const tuningSchema = z.strictObject({
  id: idOf('tuning'),
  size: extent.describe('The width and height of the arena.'),
  view: extent.describe('What a screen shows of it.'),
  budgets: z.record(z.enum(wordsOf(Category)), budgetSchema),
  stiffness: amount.describe('The force between two bodies for each unit of overlap.'),
  mostTelegraphs: count,
  shieldRestSeconds: duration,
  reflection: z.strictObject({ hostileSpeed: speed, hostileDamage: amount }),
  magnetRadius: distance,
  multiplierPerShard: amount,
  levelCurve: z
    .tuple([amount.min(1), amount, amount, amount])
    .describe('The experience for a level is a cubic in that level, with these terms from the constant up.'),
  offers: z.strictObject({
    choices: z.int().min(1).max(5),
    rerolls: count,
    banishes: count,
    automaticWeapons: count,
    schoolFavour: amount.describe('The extra weight of an upgrade for each rank held in its school.'),
    heldFavour: amount,
    skipHeals: amount,
    immunitySeconds: duration,
  }),
  cores: z.strictObject({ leastGapSeconds: duration, mostGapSeconds: duration }),
  elite: z.strictObject({ toughness: amount.positive(), size: amount.positive(), power: amount, loot: idOf('loot') }),
  spawnDistance: z.strictObject({ near: distance, far: distance, introduction: distance, cache: distance }),
  arrivalClearance: distance,
  transition: z.strictObject({ seconds: duration.positive(), heals: fraction }),
  difficulties: z.record(z.enum(DIFFICULTIES), difficulty),
  epochs: z.array(idOf('encounter')).min(1),
  endless: z.strictObject({ encounter: idOf('encounter'), growth: z.number().min(1).max(4) }),
  ship: idOf('ship').describe('The ship of a run that names none.'),
  shard: idOf('drop'),
  core: idOf('drop'),
  cache: idOf('drop'),
  arrival: idOf('warning'),
});
export type Tuning = z.output<typeof tuningSchema>;
