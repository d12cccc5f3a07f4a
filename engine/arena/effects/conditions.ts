import * as z from 'zod';
import { NO_SLOT } from '../../core/handle.ts';
import { wordsOf } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { wayBetween } from '../bodies/body.ts';
import { Status } from '../combat/statuses.ts';
import { nearestFoe } from '../combat/targeting.ts';
import { distance, fraction } from '../content/numbers.ts';
import { shipStates } from '../ship/ship.ts';
import { ShipState, shipState } from '../ship/stats.ts';
import type { Cast } from './cast.ts';

export type Test = (arena: Arena, cast: Cast) => boolean;

function condition<Schema extends z.ZodType>(schema: Schema, compile: (value: z.output<Schema>) => Test) {
  return { schema: schema.optional(), compile };
}

const CONDITIONS = {
  ship: condition(shipState, (state) => (arena, { held }) => {
    if (state === 'boosted') return held !== undefined && arena.clock.now < held.boostedUntil;
    return (shipStates(arena) & (1 << ShipState[state])) !== 0;
  }),
  by: condition(z.enum(['shot', 'aimedShot']), (kind) => ({ shot }, { agent }) => {
    return shot.members.has(agent) && (kind === 'shot' || shot.aimed[agent] === 1);
  }),
  otherHas: condition(z.enum(wordsOf(Status)), (word) => {
    const status = Status[word];
    return ({ statuses }, { other }) => other !== NO_SLOT && statuses[status].members.has(other);
  }),
  otherBelow: condition(fraction, (share) => ({ health }, { other }) => {
    return other !== NO_SLOT && health.members.has(other) && health.current[other] < share * health.most[other];
  }),
  otherBeyond: condition(distance, (range) => (arena, { source, other }) => {
    return other !== NO_SLOT && wayBetween(arena, source, other).distance > range;
  }),
  foeWithin: condition(
    distance,
    (range) =>
      (arena, { source }) =>
        nearestFoe(arena, source, range) !== NO_SLOT,
  ),
};

type ConditionName = keyof typeof CONDITIONS;
const NAMES = Object.keys(CONDITIONS) as ConditionName[];

export const conditionsSchema = z.strictObject(
  Object.fromEntries(NAMES.map((name) => [name, CONDITIONS[name].schema])) as {
    [Name in ConditionName]: (typeof CONDITIONS)[Name]['schema'];
  },
);

export function compileConditions(conditions: z.output<typeof conditionsSchema>): Test[] {
  const given = NAMES.filter((name) => conditions[name] !== undefined);
  return given.map((name) => CONDITIONS[name].compile(conditions[name] as never));
}
