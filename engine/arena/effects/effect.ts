import * as z from 'zod';
import { type Names, wordsOf } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { atRank, duration, fraction, ranked } from '../content/numbers.ts';
import { stepsIn } from '../time.ts';
import { actionShape, type CompiledAction, compileAction, perform } from './action.ts';
import type { Cast } from './cast.ts';
import { compileConditions, conditionsSchema, type Test } from './conditions.ts';
import { CUES, type Cue, Trigger } from './triggers.ts';

const rank = z.int().min(1).max(10);

export const effectSchema = z.strictObject({
  when: z.enum(wordsOf(Trigger)),
  if: conditionsSchema.default({}),
  chance: ranked(fraction).default(1),
  seconds: ranked(duration).default(0).describe('The least time between firings. For `start`, the delay before it.'),
  chains: z.boolean().default(false).describe("Whether an item's effect answers events that the same item caused."),
  fromRank: rank.default(1),
  untilRank: rank.default(10),
  ...actionShape,
});
export type EffectDefinition = z.output<typeof effectSchema>;

export const appliesAt = ({ fromRank, untilRank }: EffectDefinition, rank: number): boolean =>
  fromRank <= rank && rank <= untilRank;

/** An effect at one rank, ready to run. */
export class Effect {
  readonly trigger: number;
  /** The event that sets it off. Timers and buttons have none. */
  readonly cue: Cue | undefined;
  /** Which of its bearer's clocks holds the time that it may next fire. */
  readonly clock: number;
  readonly steps: number;
  readonly chance: number;
  readonly chains: boolean;
  readonly conditions: readonly Test[];
  readonly action: CompiledAction;

  constructor(definition: EffectDefinition, rank: number, clock: number, names: Names) {
    this.trigger = Trigger[definition.when];
    this.cue = (CUES as Record<string, Cue>)[definition.when];
    this.clock = clock;
    this.steps = stepsIn(atRank(definition.seconds, rank));
    this.chance = atRank(definition.chance, rank);
    this.chains = definition.chains;
    this.conditions = compileConditions(definition.if);
    this.action = compileAction(definition, rank, names);
  }
}

/** Fires an effect if its conditions and its chance allow, and says whether it did anything. */
export function attempt(arena: Arena, effect: Effect, cast: Cast): boolean {
  const { conditions } = effect;
  for (let i = 0; i < conditions.length; i++) if (!conditions[i](arena, cast)) return false;
  if (effect.chance < 1 && arena.random.combat.next() >= effect.chance) return false;
  return perform(arena, effect.action, cast);
}
