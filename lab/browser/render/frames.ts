import type { Workload } from '../../bench/workload.ts';
import type { FrameCost } from '../page/driver.ts';
import type { Tab } from '../tab.ts';

export const FRAMES_PER_SECOND = 60;
const MAX_WARM_UP_FRAMES = 60;

/** Without a GPU a frame may take 100 ms, so only the start of a benchmark is really drawn. */
const PASSES = {
  drawn: { rasterise: true, most: 120 },
  undrawn: { rasterise: false, most: 120 },
  whole: { rasterise: false, most: 600 },
};

export type PassKind = keyof typeof PASSES;

export interface Pass {
  costs: FrameCost[];
  /** The processor time of the page's thread, for each frame. */
  busyMs: number;
  steps: number;
  checksum: number;
  perStep: Record<string, number>;
}

/** The step on which each frame between two steps ends, for no more than `most` frames. */
function frameEnds(from: number, to: number, stepsPerSecond: number, most: number): number[] {
  const length = Math.min(most, Math.ceil(((to - from) * FRAMES_PER_SECOND) / stepsPerSecond));
  return Array.from({ length }, (_, frame) =>
    Math.min(to, from + Math.ceil(((frame + 1) * stepsPerSecond) / FRAMES_PER_SECOND)),
  );
}

async function playFrames(tab: Tab, ends: number[], rasterise: boolean): Promise<FrameCost[]> {
  const costs: FrameCost[] = [];
  while (costs.length < ends.length)
    costs.push(...(await tab.call('frames', { ends: ends.slice(costs.length), rasterise })));
  return costs;
}

/** Plays a new run of a workload in a page, as 60 frames a second would, and draws each frame. */
export async function playPass(
  tab: Tab,
  workload: Workload,
  stepsPerSecond: number,
  kind: PassKind,
  beforeTiming?: () => Promise<void>,
): Promise<Pass> {
  const { rasterise, most } = PASSES[kind];
  const { seed, setup, start, inputs, warmUpSteps } = workload;
  const ends = frameEnds(warmUpSteps, inputs.length, stepsPerSecond, most);
  const last = ends[ends.length - 1];
  const firstDrawn = Math.max(0, warmUpSteps - Math.floor((MAX_WARM_UP_FRAMES * stepsPerSecond) / FRAMES_PER_SECOND));
  await tab.open({ seed, setup, start, inputs: inputs.slice(0, last), still: false });
  await tab.advance(firstDrawn);
  await playFrames(tab, frameEnds(firstDrawn, warmUpSteps, stepsPerSecond, Infinity), false);
  // The first frame that is really drawn compiles its shaders.
  await playFrames(tab, [warmUpSteps], rasterise);
  const before = await tab.call('measure');
  await beforeTiming?.();
  const startMs = await tab.busyMs();
  const costs = await playFrames(tab, ends, rasterise);
  const busyMs = ((await tab.busyMs()) - startMs) / costs.length;
  const { checksum, counters } = await tab.call('measure');
  const steps = last - warmUpSteps;
  const grown = Object.entries(counters).map(([name, total]) => [name, (total - (before.counters[name] ?? 0)) / steps]);
  return { costs, busyMs, steps, checksum, perStep: Object.fromEntries(grown) };
}
