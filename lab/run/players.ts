import type { Json } from '../../engine/core/game.ts';
import { RandomStream } from '../../engine/core/random.ts';
import type { Scene } from '../api/scenario.ts';
import { LabError } from '../error.ts';
import type { Run } from './run.ts';

/** Gives the input of a run's next step. */
export type Player = () => Json;

export const DEFAULT_SEED = 1;

export function randomPlayer({ adapter }: Run, seed: number): Player {
  const stream = new RandomStream(seed, 'input');
  const random = (): number => stream.next();
  return () => adapter.randomInput(random);
}

export function botPlayer({ adapter, game }: Run, seed: number, skill: number): Player {
  if (!adapter.bot) throw new LabError('The game has no bot');
  return adapter.bot(game, { seed, skill });
}

/** The player of a scenario or a benchmark. `otherwise` plays where neither it nor the adapter says how. */
export function scenePlayer(
  run: Run,
  { seed = DEFAULT_SEED, input, bot }: Scene<unknown, Json>,
  otherwise: Player,
): Player {
  const advice = bot && botPlayer(run, seed, bot.skill);
  const { idleInput, stepsPerSecond } = run.adapter;
  if (typeof input === 'function') {
    return () => input(run.game, { step: run.steps + 1, seconds: run.steps / stepsPerSecond, bot: advice?.() ?? null });
  }
  if (input !== undefined) return () => input;
  return advice ?? (idleInput === undefined ? otherwise : () => idleInput);
}

export function tapePlayer(run: Run, inputs: readonly Json[]): Player {
  return () => inputs[run.steps];
}
