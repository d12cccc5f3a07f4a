import * as z from 'zod';
import { idOf } from '../../content/ids.ts';
import { displayText } from '../../content/look.ts';
import { amount, count, duration, fraction } from '../content/numbers.ts';

const risingOf = (value: z.ZodNumber) => z.tuple([value, value]).describe('At the start of the epoch and at its end.');
const rising = risingOf(amount);

const member = z.strictObject({
  enemy: idOf('enemy'),
  weight: amount.default(1),
  fromSeconds: duration.default(0),
  most: count.default(10_000).describe('It is not sent while this many are alive.'),
});

/** One epoch. */
export const encounterSchema = z.strictObject({
  id: idOf('encounter'),
  ...displayText,
  seconds: duration.positive().describe('Until the boss comes.'),
  bosses: z.array(idOf('boss')).min(1).describe('An epoch that repeats takes them in turn.'),
  bossToughness: amount.positive().default(1),
  budgetPerSecond: rising,
  crowd: rising.describe('No fodder is sent while this many enemies are alive.'),
  toughness: risingOf(amount.positive()).describe('Multiplies the health of all but fodder.'),
  power: rising.describe('Multiplies the damage of every enemy.'),
  waveSeconds: duration.positive(),
  fodder: z.array(member).min(1),
  leaders: z.array(member),
  leaderShare: fraction.describe('The share of the budget that goes to leaders.'),
  duringBoss: fraction.describe('The share of the budget that comes with the boss. It grows by as much each minute.'),
  lull: z.strictObject({ everySeconds: duration.positive(), seconds: duration }),
  eliteEverySeconds: duration.positive(),
  cacheEverySeconds: duration.positive(),
  environments: z.array(idOf('environment')).min(1),
  environmentEverySeconds: duration.positive(),
});
export type Encounter = z.output<typeof encounterSchema>;
export type Member = z.output<typeof member>;
