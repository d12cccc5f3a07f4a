import { curvesOf } from '../../bench/charts.ts';
import type { Sample } from '../../bench/sampling.ts';
import { percentiles } from '../../bench/statistics.ts';
import type { Chart, Percentiles, Table } from '../../results/evidence.ts';
import type { BenchFigures, RenderFigures } from '../../results/result.ts';
import type { FrameCost } from '../page/driver.ts';
import { FRAMES_PER_SECOND, type Pass } from './frames.ts';

export type Figures = RenderFigures & Pick<BenchFigures, 'stepMs' | 'perStep'>;

export const scriptMs = ({ stepsMs, renderMs }: FrameCost): number => stepsMs + renderMs;

export function figuresOf({ costs, steps, perStep }: Pass): Figures {
  const spread = (of: (cost: FrameCost) => number): Percentiles => percentiles(Float64Array.from(costs, of).sort());
  const mean = (name: keyof FrameCost): number => costs.reduce((sum, cost) => sum + cost[name], 0) / costs.length;
  return {
    stepMs: spread(({ stepsMs }) => (stepsMs * costs.length) / steps),
    renderMs: spread(({ renderMs }) => renderMs),
    frameMs: spread(({ frameMs }) => frameMs),
    ...{ drawCalls: mean('drawCalls'), primitives: mean('primitives'), perStep },
  };
}

export function tablesOf({ stepMs, renderMs, frameMs, drawCalls, primitives }: Figures): Table[] {
  const times = Object.entries({ 'a step': stepMs, "render's JavaScript": renderMs, 'the whole frame': frameMs });
  return [
    {
      title: 'Milliseconds',
      columns: ['', 'p50', 'p95', 'p99', 'max'],
      rows: times.map(([name, { p50, p95, p99, max }]) => [name, p50, p95, p99, max]),
    },
    {
      title: 'Work a frame',
      columns: ['counter', 'today'],
      rows: Object.entries({ 'draw calls': drawCalls, primitives }),
    },
  ];
}

/** `laps` has the JavaScript time of each frame, for each commit that the gate timed. */
export function chartsOf({ costs }: Pass, laps: Record<string, number[]>): Chart[] {
  const curves = (times: Record<string, number[]>, kind: 'byPercentile' | 'byStep'): Chart['series'] =>
    Object.entries(times).map(([name, ms]) => ({
      name,
      points: curvesOf([{ stepMs: Float64Array.from(ms) } as Sample])[kind],
    }));
  const frames = { 'whole frame': costs.map(({ frameMs }) => frameMs), JavaScript: costs.map(scriptMs) };
  const common = {
    yLabel: 'ms',
    limit: { name: `the budget at ${FRAMES_PER_SECOND} Hz`, y: 1000 / FRAMES_PER_SECOND },
  };
  return [
    { ...common, title: 'Frame time by percentile', xLabel: 'percentile', series: curves(frames, 'byPercentile') },
    { ...common, title: 'Frame time over the run', xLabel: 'frame', series: curves(frames, 'byStep') },
    {
      yLabel: 'ms',
      title: 'JavaScript against the accepted commit',
      xLabel: 'percentile',
      series: curves(laps, 'byPercentile'),
    },
  ].filter(({ series }) => series.length > 0);
}
