import { SystemTimer } from '../../engine/core/system-timer.ts';
import { LabError } from '../error.ts';
import { forgoBytecode } from '../load/compile.ts';
import { sourceOf } from '../pool/sources.ts';
import { declarationOf } from '../project/declarations.ts';
import type { BenchFigures } from '../results/result.ts';
import { DEFAULT_SEED } from '../run/players.ts';
import { beat } from '../run/pulse.ts';
import { REAL } from '../run/surroundings.ts';
import { type Curves, curvesOf } from './charts.ts';
import { pooled, quickest, type Sample, type Sampling, type Timed, takeSamples } from './sampling.ts';
import { median, percentiles } from './statistics.ts';
import { type BenchmarkJob, type Workload, warmedUp } from './workload.ts';

const MEASURING: Sampling = { budgetMs: 500, count: 2, slice: 1 };

export interface Measurement
  extends Pick<BenchFigures, 'stepMs' | 'perStep' | 'gc' | 'residentBytes' | 'systemMs' | 'samples' | 'worldMs'> {
  /** The checksum that every sample ended on. It is absent if they did not all do the same work. */
  checksum?: number;
  /** Whether worlds can share modules, and so their compiled code, and still do the same work. */
  reuse: boolean;
  margin: number;
  stepsPerSecond: number;
  curves: Curves;
}

async function timedWorld(workload: Workload, reuse: boolean): Promise<Timed> {
  const { run, inputs } = await warmedUp(workload, reuse);
  const checksum = (): number => {
    if (run.isOver() && workload.warmUpSteps > 0)
      throw new LabError('The game ended before the timed steps did, so they did no work');
    return run.checksum();
  };
  return {
    steps: inputs.length,
    step: (index) => run.stepWithOwn(inputs[index]),
    counters: () => run.game.counters?.() ?? {},
    checksum,
  };
}

const agree = (samples: readonly Sample[]): boolean =>
  samples.every(({ checksum }) => checksum === samples[0].checksum);

/** Without a warm-up of its own, the first sample is one. */
const warm = (samples: Sample[], { warmUpSteps }: { warmUpSteps: number }): Sample[] =>
  samples.slice(warmUpSteps > 0 ? 0 : 1);

async function timeSystems(workload: Workload, reuse: boolean): Promise<Record<string, number>> {
  const { run, inputs } = await warmedUp(workload, reuse);
  const timer = new SystemTimer(run.game, REAL.elapsedMs);
  for (const input of run.game.observeSystems ? inputs : []) {
    timer.beginStep();
    run.stepWithOwn(input);
  }
  return timer.takeMeans();
}

/** What the process holds once its garbage is collected. */
async function residentBytesNow(): Promise<number> {
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
  return process.memoryUsage.rss();
}

export async function measure(workload: Workload): Promise<Measurement> {
  const { stepsPerSecond } = (await sourceOf(workload.bundle).load(workload.seed, { reuse: true })).adapter;
  const idleBytes = await residentBytesNow();
  let residentBytes: number | undefined;
  const sampled = (reuse: boolean): ReturnType<typeof takeSamples> =>
    takeSamples(async () => {
      const world = await timedWorld(workload, reuse);
      // Only the first world can be weighed, because the process keeps the memory of those before a later one.
      residentBytes ??= Math.max(0, (await residentBytesNow()) - idleBytes);
      return world;
    }, MEASURING);
  // A module that holds state may refuse a second world outright. A throw for another cause comes again.
  const shared = await sampled(true).catch(() => undefined);
  const reuse = shared !== undefined && agree(shared.samples);
  const { samples, margin } = reuse ? shared : await sampled(false);
  const { perStep, checksum, collections } = samples[samples.length - 1];
  const pausesMs = collections.map(({ cost }) => cost / 1000);
  const counted = warm(samples, workload);
  return {
    ...{ stepMs: percentiles(pooled(counted)), perStep, residentBytes: residentBytes ?? 0, samples: samples.length },
    gc: {
      count: pausesMs.length,
      totalMs: pausesMs.reduce((sum, ms) => sum + ms, 0),
      longestMs: Math.max(0, ...pausesMs),
    },
    worldMs: [median(samples[0].stepMs), median(samples[1].stepMs)],
    systemMs: await timeSystems(workload, reuse),
    ...{ checksum: agree(samples) ? checksum : undefined, reuse, margin, stepsPerSecond, curves: curvesOf(counted) },
  };
}

export async function measurePeer(
  job: BenchmarkJob & { peer: string },
): Promise<Pick<Measurement, 'stepMs' | 'perStep' | 'curves'>> {
  const { companions } = await sourceOf(job.bundle).load(DEFAULT_SEED);
  const { peers = {}, warmUpSteps = 0, steps } = declarationOf(companions, 'bench', job.id);
  const { samples } = await takeSamples(async () => {
    const peer = await peers[job.peer]({ bodies: job.bodies });
    const step = (index: number): void => {
      beat(index + 1);
      peer.step();
    };
    for (let index = 0; index < warmUpSteps; index++) step(index);
    return { steps, step, counters: () => peer.counters?.() ?? {}, checksum: () => 0 };
  }, MEASURING);
  const counted = warm(samples, { warmUpSteps });
  return { stepMs: percentiles(pooled(counted)), perStep: samples[0].perStep, curves: curvesOf(counted) };
}

export interface Lap {
  /** The median step, with the machine's noise taken out as far as it can be. */
  stepMs: number;
  checksum: number;
  curves: Curves;
}

/** One side of one pair, for the gate. */
export async function timeLap({
  workload,
  reuse,
  sampling,
}: {
  workload: Workload;
  reuse: boolean;
  sampling: Sampling;
}): Promise<Lap> {
  forgoBytecode();
  const { samples } = await takeSamples(() => timedWorld(workload, reuse), sampling);
  return {
    stepMs: median(quickest(samples)),
    checksum: samples[0].checksum,
    curves: curvesOf(warm(samples, workload)),
  };
}
