import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Json } from '../../engine/core/game.ts';
import { forgoBytecode } from '../load/compile.ts';
import type { Run } from '../run/run.ts';
import { type Workload, warmedUp } from './workload.ts';

/** Allocation may grow by this much whatever the tolerance, because 2% of nearly nothing is less than one number. */
export const SLACK_BYTES = 16;
/** Code allocates until it is optimised, so a short run is played in one world after another, up to both of these. */
const WARMING = { steps: 8000, worlds: 30 };

function stepThrough(run: Run, inputs: Json[]): void {
  for (let index = 0; index < inputs.length; index++) run.stepWithOwn(inputs[index]);
}

/** The growth of the heap, and whatever was collected meanwhile. */
function bytesAllocated(run: Run, inputs: Json[]): number {
  const profiler = new GCProfiler();
  profiler.start();
  const [first, second] = [getHeapStatistics().used_heap_size, getHeapStatistics().used_heap_size];
  stepThrough(run, inputs);
  const grown = getHeapStatistics().used_heap_size - second - Math.max(0, second - first);
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return freed.reduce((sum, bytes) => sum + bytes, grown);
}

/** Bytes a step, once warm. It warms for a count of worlds and not for a time, so each process gives the same figure. */
export async function measureAllocation({
  workload,
  reuse,
  isLong,
}: {
  workload: Workload;
  reuse: boolean;
  isLong: boolean;
}): Promise<number> {
  forgoBytecode();
  const worlds = reuse && !isLong ? Math.min(WARMING.worlds, 1 + Math.ceil(WARMING.steps / workload.inputs.length)) : 2;
  let least = Infinity;
  for (let world = 0; world < worlds && least > SLACK_BYTES / 2; world++) {
    const { run, inputs } = await warmedUp(workload, reuse);
    least = Math.min(least, bytesAllocated(run, inputs) / inputs.length);
  }
  return Math.max(0, Math.round(least));
}
