import * as z from 'zod';
import { options, wordsOf } from '../../core/names.ts';
import { ranked, signed } from '../content/numbers.ts';

/** What each stat is before any modifier. Those that start at 1 multiply something; the others are amounts. */
const BASE = {
  damage: 1,
  fireRate: 1,
  area: 1,
  shotSpeed: 1,
  duration: 1,
  extraShots: 0,
  pierces: 0,
  bounces: 0,
  criticalChance: 0,
  criticalDamage: 2,
  knockback: 1,
  statusPower: 1,
  familiarRate: 1,
  moveSpeed: 1,
  dashRate: 1,
  abilityRate: 1,
  magnet: 1,
  experience: 1,
  evasion: 0,
  damageTaken: 1,
  health: 0,
  regeneration: 0,
  shield: 0,
  shieldRecharge: 0,
  mass: 1,
};

type Bounds = Partial<typeof BASE>;

/** No other stat falls below 0. Health adds to the ship's own, which keeps at least one point. */
const LEAST: Bounds = {
  fireRate: 0.1,
  familiarRate: 0.1,
  dashRate: 0.1,
  abilityRate: 0.1,
  damageTaken: 0.25,
  mass: 0.1,
  health: -Infinity,
};
const MOST: Bounds = { evasion: 0.6 };

export const Stat = options(...(Object.keys(BASE) as (keyof typeof BASE)[]));
export const BASE_STATS = Float64Array.from(Object.values(BASE));
export const LEAST_STATS = Float64Array.from(wordsOf(Stat), (stat) => LEAST[stat] ?? 0);
export const MOST_STATS = Float64Array.from(wordsOf(Stat), (stat) => MOST[stat] ?? Infinity);

/** What the ship may be doing. `boosted` is about the item that asks: one of its `boost` operations is running. */
export const ShipState = options('always', 'moving', 'still', 'wounded', 'shielded', 'boosted');
export const shipState = z.enum(wordsOf(ShipState));

export const modifierSchema = z.strictObject({
  stat: z.enum(wordsOf(Stat)),
  add: ranked(signed).describe('The total at each rank. Modifiers of one stat add up.'),
  while: shipState.default('always'),
});
