import { GCProfiler, type GCProfilerResult } from 'node:v8';
import { Bench } from 'tinybench';
import { REAL } from '../run/surroundings.ts';

/** A world that is ready for its timed steps. */
export interface Timed {
  steps: number;
  step(index: number): void;
  counters(): Record<string, number>;
  /** Stands for the work that was done. */
  checksum(): number;
}

export interface Sample {
  /** The mean time of a step, for each slice of steps in order. */
  stepMs: Float64Array;
  perStep: Record<string, number>;
  checksum: number;
  collections: GCProfilerResult['statistics'];
}

export interface Sampling {
  /** Samples are taken for this long, and at least `count` times. */
  budgetMs: number;
  count: number;
  /** How many steps are timed as one. More than 1 is for steps that are too quick for the clock. */
  slice: number;
}

function timeSlices({ steps, step }: Timed, slice: number): Float64Array {
  const stepMs = new Float64Array(Math.ceil(steps / slice));
  for (let first = 0; first < steps; first += slice) {
    const end = Math.min(steps, first + slice);
    const startMs = REAL.elapsedMs();
    for (let index = first; index < end; index++) step(index);
    stepMs[first / slice] = (REAL.elapsedMs() - startMs) / (end - first);
  }
  return stepMs;
}

function sampleOf(world: Timed, slice: number): Sample {
  const before = { ...world.counters() };
  const profiler = new GCProfiler();
  profiler.start();
  const stepMs = timeSlices(world, slice);
  const collections = profiler.stop().statistics;
  const grown = Object.entries(world.counters()).map(([name, total]) => [
    name,
    (total - (before[name] ?? 0)) / world.steps,
  ]);
  return { stepMs, collections, perStep: Object.fromEntries(grown), checksum: world.checksum() };
}

/** Times one new world after another. `margin` is how far the mean time of a sample may be out, as a fraction. */
export async function takeSamples(
  open: () => Promise<Timed>,
  { budgetMs, count, slice }: Sampling,
): Promise<{ samples: Sample[]; margin: number }> {
  const samples: Sample[] = [];
  const bench = new Bench({ iterations: count, time: budgetMs, warmup: false, throws: true, now: REAL.elapsedMs });
  bench.add('sample', async () => {
    const startMs = REAL.elapsedMs();
    const sample = sampleOf(await open(), slice);
    samples.push(sample);
    const overriddenDuration = sample.stepMs.reduce((sum, ms) => sum + ms * slice, 0);
    return { overriddenDuration, overriddenIterationCost: REAL.elapsedMs() - startMs };
  });
  const [{ result }] = await bench.run();
  return { samples, margin: 'latency' in result ? result.latency.rme / 100 : 0 };
}

/** For each slice, its least time in any sample. The work is the same in all, so whatever is more is noise. */
export function quickest(samples: readonly Sample[]): Float64Array {
  return samples[0].stepMs.map((_, slice) =>
    samples.reduce((least, { stepMs }) => Math.min(least, stepMs[slice]), Infinity),
  );
}

/** Every step time of some samples, sorted. */
export function pooled(samples: readonly Sample[]): Float64Array {
  const length = samples[0].stepMs.length;
  const all = new Float64Array(length * samples.length);
  for (const [index, { stepMs }] of samples.entries()) all.set(stepMs, index * length);
  return all.sort();
}
