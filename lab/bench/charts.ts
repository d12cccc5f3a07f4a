import type { Chart } from '../results/evidence.ts';
import { pooled, type Sample } from './sampling.ts';
import { quantile } from './statistics.ts';

type Points = Chart['series'][number]['points'];

export interface Curves {
  /** Milliseconds by percentile. */
  byPercentile: Points;
  /** Milliseconds by timed step, in the last sample. Each point is the slowest of the steps that it stands for. */
  byStep: Points;
}

const PERCENTILES = [...Array.from({ length: 18 }, (_, index) => 5 * index), 90, 92, 94, 95, 96, 97, 98, 99, 99.5, 100];
const MAX_POINTS = 240;

const brief = (ms: number): number => Number(ms.toPrecision(4));

export function curvesOf(samples: readonly Sample[]): Curves {
  const sorted = pooled(samples);
  const { stepMs } = samples[samples.length - 1];
  const width = Math.ceil(stepMs.length / MAX_POINTS);
  const slowest = (first: number): number =>
    stepMs.subarray(first, first + width).reduce((most, ms) => Math.max(most, ms));
  return {
    byPercentile: PERCENTILES.map((percent) => [percent, brief(quantile(sorted, percent / 100))]),
    byStep: Array.from({ length: Math.ceil(stepMs.length / width) }, (_, index) => [
      index * width + 1,
      brief(slowest(index * width)),
    ]),
  };
}

/** `curves` has today's first, then whatever they are compared with. */
export function chartsOf(curves: Record<string, Curves>, stepsPerSecond: number): Chart[] {
  const named = Object.entries(curves);
  const common = { yLabel: 'ms', limit: { name: `the budget at ${stepsPerSecond} Hz`, y: 1000 / stepsPerSecond } };
  const series = named.map(([name, { byPercentile }]) => ({ name, points: byPercentile }));
  return [
    { ...common, title: 'Step time by percentile', xLabel: 'percentile', series },
    {
      ...common,
      title: 'Step time over the run',
      xLabel: 'timed step',
      series: [{ name: named[0][0], points: named[0][1].byStep }],
    },
  ];
}
