import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../engine/core/game.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { LabError } from '../error.ts';
import { type GameBundle, sourceOf } from '../pool/sources.ts';
import { declarationOf } from '../project/declarations.ts';
import { DEFAULT_SEED, randomPlayer, scenePlayer } from '../run/players.ts';
import { copyInput, Run, type Start } from '../run/run.ts';
import { enter } from '../run/surroundings.ts';

/** A run with all of its input decided, so that no player is timed with it. */
export interface Workload extends Start {
  bundle: GameBundle;
  inputs: Json[];
  warmUpSteps: number;
  /** The names of the benchmark's peers. */
  peers: string[];
  notes?: string;
}

export interface BenchmarkJob {
  /** The game with the benchmark's file. */
  bundle: GameBundle;
  id: string;
  bodies: number;
}

/** Whether two workloads run the very same code on the same input, wherever their bundles lie. */
export function isSameWork(a: Workload, b: Workload): boolean {
  return isDeepStrictEqual({ ...a, bundle: a.bundle.digest }, { ...b, bundle: b.bundle.digest });
}

export function replayWorkload(bundle: GameBundle, { seed, setup, start, inputs }: Replay): Workload {
  if (inputs.length === 0) throw new LabError('The replay has no steps to time');
  return { bundle, seed, setup, start, inputs, warmUpSteps: 0, peers: [] };
}

export async function planBenchmark({ bundle, id, bodies }: BenchmarkJob): Promise<Workload> {
  const source = sourceOf(bundle);
  const { companions, adapter } = await source.load(DEFAULT_SEED, { reuse: true });
  const benchmark = declarationOf(companions, 'bench', id);
  const {
    seed = DEFAULT_SEED,
    warmUpSteps = 0,
    steps,
    input = benchmark.bot ? undefined : adapter.idleInput,
    notes,
  } = benchmark;
  const setup = typeof benchmark.setup === 'function' ? benchmark.setup({ bodies }) : benchmark.setup;
  const workload = { bundle, seed, setup, warmUpSteps, notes, peers: Object.keys(benchmark.peers ?? {}) };
  const length = warmUpSteps + steps;
  if (input !== undefined && typeof input !== 'function')
    return { ...workload, inputs: Array.from({ length }, () => input) };

  const loaded = await source.load(seed);
  const run = await Run.start(loaded, workload);
  const player = scenePlayer(run, declarationOf(loaded.companions, 'bench', id), randomPlayer(run, seed));
  const inputs = Array.from({ length }, () => {
    enter();
    const next = copyInput(player());
    run.step(next);
    return next;
  });
  return { ...workload, inputs };
}

/** A new world that has played the warm-up, and the input of the steps that are to be measured. */
export async function warmedUp(workload: Workload, reuse: boolean): Promise<{ run: Run; inputs: Json[] }> {
  const run = await Run.open(sourceOf(workload.bundle), workload, { reuse });
  const inputs = workload.inputs.map(copyInput);
  for (const input of inputs.splice(0, workload.warmUpSteps)) run.stepWithOwn(input);
  return { run, inputs };
}
