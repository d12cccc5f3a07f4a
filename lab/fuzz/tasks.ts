import type { Json } from '../../engine/core/game.ts';
import { RandomStream } from '../../engine/core/random.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { type GameBundle, sourceOf } from '../pool/sources.ts';
import type { ReplayJob } from '../replay/tasks.ts';
import type { Frame } from '../results/evidence.ts';
import { NO_NAN } from '../run/fault.ts';
import { type Played, type PlayPlan, play, type Stop } from '../run/play.ts';
import { type Player, randomPlayer, tapePlayer } from '../run/players.ts';
import { Run } from '../run/run.ts';
import { shrink } from './shrink.ts';

/** Shrinking is bounded by work and not by time, so that its result is the same on every machine. */
const SHRINK_BUDGET = { attempts: 5000, steps: 1_000_000 };
const FRAMES = 30;

/** Input that changes at every step goes nowhere. This player keeps each one up for as much as half a second. */
function steadyPlayer(run: Run, seed: number): Player {
  const [next, lengths] = [randomPlayer(run, seed), new RandomStream(seed, 'holding')];
  let [input, until]: [Json, number] = [null, 0];
  return () => {
    if (run.steps >= until)
      [input, until] = [next(), run.steps + (lengths.next() ** 2 * run.adapter.stepsPerSecond) / 2];
    return input;
  };
}

export type FuzzJob = Omit<PlayPlan, 'afterStep'> & { bundle: GameBundle };

async function playAtRandom({ bundle, ...plan }: FuzzJob): Promise<Played & { player: Player }> {
  const run = await Run.open(sourceOf(bundle), plan);
  const player = (plan.seed % 2 === 1 ? randomPlayer : steadyPlayer)(run, plan.seed);
  return { ...play(run, player, plan), player };
}

/** Plays one run at random. It returns the replay only if the run failed. */
export async function fuzzRun(job: FuzzJob): Promise<{ steps: number; failed?: Played }> {
  const { replay, stop } = await playAtRandom(job);
  return { steps: replay.inputs.length, failed: stop && { replay, stop } };
}

/** The replay of a run that hung or exited in its last step, which is not played again. */
export async function recoverRun({ failure, ...job }: FuzzJob & { failure: string }): Promise<Replay> {
  const { replay, player } = await playAtRandom({ ...job, steps: job.steps - 1 });
  return { ...replay, inputs: [...replay.inputs, player()], finalChecksum: undefined, failure };
}

/** Failures are the same if they differ only in their numbers. */
const kindOf = ({ invariant, fault }: Stop): string =>
  invariant ?? `${fault?.name} ${fault?.message.replace(/[\d.]+/g, '')}`;

export async function shrinkFailure({
  bundle,
  replay,
  stop,
}: ReplayJob & { stop: Stop }): Promise<Played & { frames: Frame[] }> {
  const { game, seed, setup } = replay;
  const left = { ...SHRINK_BUDGET };
  const playInputs = async (inputs: Json[], watch?: (run: Run) => undefined): Promise<Played> => {
    const run = await Run.open(sourceOf(bundle), replay);
    return play(run, tapePlayer(run, inputs), {
      game,
      seed,
      setup,
      steps: inputs.length,
      hasty: !watch && stop.invariant !== NO_NAN,
      afterStep: () => watch?.(run),
    });
  };
  const attempt = async (inputs: Json[]): Promise<number | undefined> => {
    const played = await playInputs(inputs);
    left.attempts--;
    left.steps -= played.replay.inputs.length;
    return played.stop && kindOf(played.stop) === kindOf(stop) ? played.stop.step : undefined;
  };
  const inputs = await shrink(replay.inputs, attempt, () => left.attempts > 0 && left.steps > 0);

  const frames: Frame[] = [];
  const played = await playInputs(inputs, (run) => {
    const sketch = (inputs.length - run.steps) % Math.ceil(inputs.length / FRAMES) === 0 ? run.sketch() : undefined;
    if (sketch) frames.push({ step: run.steps, sketch });
  });
  return { ...played, frames };
}
