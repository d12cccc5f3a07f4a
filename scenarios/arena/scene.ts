import { defineScenario, type Expectation, type Scenario } from 'bullet-heaven/lab';
import type { ArenaRun, ArenaSetup } from '../../engine/arena/index.ts';
import { AIM_STEPS, AXIS_STEPS, IDLE_INPUT, kindOf, type StepInput } from '../../engine/index.ts';
import { type Cast, castOf } from './cast.ts';

type ArenaScenario = Scenario<ArenaRun, StepInput, ArenaSetup>;
type Placement = NonNullable<ArenaSetup['spawn']>[string];

/** What the player does, given the seconds played. Whatever it leaves out is untouched. */
export type Script = Partial<StepInput> | ((seconds: number) => Partial<StepInput>);

interface ArenaScene<Name extends string> extends Omit<ArenaScenario, 'setup' | 'input' | 'expect'> {
  setup?: Omit<ArenaSetup, 'spawn'>;
  spawn?: Record<Name, Placement>;
  input?: Script;
  expect(cast: Cast<Name>): Expectation[];
}

/** A scenario in an empty arena. If its id is a ship, that ship plays; if it is an item, the ship holds it. */
export function scene<Name extends string = never>(declared: ArenaScene<Name>): ArenaScenario {
  const { setup, spawn, input, expect, ...rest } = declared;
  const subject = rest.subject ?? rest.id;
  const isItem = ['weapon', 'upgrade', 'adaptation'].includes(kindOf(subject));
  const grant = { ...(isItem && { [subject]: 1 }), ...setup?.grant };
  const ship = kindOf(subject) === 'ship' ? { ship: subject } : {};
  return defineScenario<ArenaRun, StepInput, ArenaSetup>({
    ...rest,
    setup: { mode: 'sandbox', ...ship, ...setup, grant, spawn: spawn ?? {} },
    input: (_, { seconds, bot }) => ({
      ...(rest.bot ? bot : IDLE_INPUT),
      ...(typeof input === 'function' ? input(seconds) : input),
    }),
    expect: (run) => expect(castOf(run)),
  });
}

export const FIRE = { fire: true };
export const RIGHT = { moveX: AXIS_STEPS };
export const UP = { moveY: AXIS_STEPS };
export const aimAt = (degrees: number): { aim: number } => ({ aim: Math.round((degrees / 360) * AIM_STEPS) });

/** Presses a button briefly at each of some times, while doing something else throughout. */
export function tap(button: 'dash' | 'ability', at: number[], meanwhile: Partial<StepInput> = {}): Script {
  return (seconds) => ({ ...meanwhile, [button]: at.some((time) => seconds >= time && seconds < time + 0.05) });
}

export const at = (id: string, x: number, y = 0, more: Partial<Placement> = {}): Placement => ({
  id,
  at: [x, y],
  ...more,
});

/** A target that does nothing, with 1,000 health. */
export const dummy = (x: number, y = 0, more?: Partial<Placement>): Placement => at('drone:dummy', x, y, more);
/** A target that any hit kills. */
export const weakling = (x: number, y = 0): Placement => dummy(x, y, { toughness: 0.001 });
export const dummies = (count: number, x: number, y = 0): Placement =>
  dummy(x, y, { count, within: Math.sqrt(count) * 0.7 });
/** Fires an orb of 10 damage at the ship's starting place every second. */
export const gunner = (x: number, y = 0): Placement => at('drone:gunner', x, y);
