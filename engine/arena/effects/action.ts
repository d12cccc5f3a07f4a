import * as z from 'zod';
import type { Names } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { atRank, count } from '../content/numbers.ts';
import type { Cast } from './cast.ts';
import type { Apply } from './operation.ts';
import { copy } from './operations/copy.ts';
import { boost, experience, hasten, reward } from './operations/empower.ts';
import { afflict, damage, pull, push } from './operations/harm.ts';
import { charge, swap, teleport, unanchor } from './operations/move.ts';
import { armour, guard, heal, immunity, shield } from './operations/protect.ts';
import { attract, reflect, remove } from './operations/redirect.ts';
import { spawn } from './operations/spawn.ts';
import { PICKS, type Pick, type Reach } from './picks.ts';

export const OPERATIONS = [
  afflict,
  armour,
  attract,
  boost,
  charge,
  copy,
  damage,
  experience,
  guard,
  hasten,
  heal,
  immunity,
  pull,
  push,
  reflect,
  remove,
  reward,
  shield,
  spawn,
  swap,
  teleport,
  unanchor,
] as const;

type OperationSchema = (typeof OPERATIONS)[number]['schema'];
export type OperationDefinition = z.output<OperationSchema>;

const schemas = OPERATIONS.map(({ schema }) => schema) as [OperationSchema, ...OperationSchema[]];

/** What an effect or an attack does. */
export const actionShape = {
  do: z.array(z.discriminatedUnion('op', schemas)).max(16),
  mostSpawns: count.default(64).describe('The most entities that one firing may create.'),
};

interface Step extends Reach {
  readonly pick: Pick;
  readonly apply: Apply;
}

export interface CompiledAction {
  readonly steps: readonly Step[];
  readonly mostSpawns: number;
}

export function compileAction(
  action: { do: readonly OperationDefinition[]; mostSpawns: number },
  rank: number,
  names: Names,
): CompiledAction {
  const steps = action.do.map((definition): Step => {
    const params = atRank(definition, rank);
    const { compile } = OPERATIONS.find(({ op }) => op === params.op) as (typeof OPERATIONS)[number];
    const { on, range, targets } = params;
    return { range, targets, pick: PICKS[on], apply: compile(params as never, names) };
  });
  return { steps, mostSpawns: action.mostSpawns };
}

/** Does each operation to those that it picks, and says whether any of them did anything. */
export function perform(arena: Arena, { steps, mostSpawns }: CompiledAction, cast: Cast): boolean {
  const { picked } = arena;
  let acted = false;
  cast.spawnsLeft = mostSpawns;
  for (let i = 0; i < steps.length; i++) {
    const step = steps[i];
    picked.count = 0;
    step.pick(arena, cast, step);
    // An area that catches nobody has still gone off.
    if (step.pick === PICKS.area) acted = true;
    for (let k = 0; k < picked.count; k++) if (step.apply(arena, cast, picked.slots[k])) acted = true;
  }
  return acted;
}
