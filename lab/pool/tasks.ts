import { measureAllocation } from '../bench/allocation.ts';
import { measure, measurePeer, timeLap } from '../bench/tasks.ts';
import { planBenchmark } from '../bench/workload.ts';
import { compareRepeats } from '../explain/repeats.ts';
import { compareRestores, compareVersions } from '../explain/tasks.ts';
import { fuzzRun, recoverRun, shrinkFailure } from '../fuzz/tasks.ts';
import { summariseFiles } from '../project/declarations.ts';
import { probeStep, record, verify } from '../replay/tasks.ts';
import { playScenario } from '../scenario/task.ts';
import { callExport, describeGame } from './sources.ts';

/** Everything that runs a game's code. Each takes and returns data that can cross between threads. */
export const TASKS = {
  ...{ summariseFiles, describeGame, callExport, playScenario, record, verify, fuzzRun, recoverRun, shrinkFailure },
  ...{ compareRepeats, compareRestores, compareVersions, probeStep },
  ...{ planBenchmark, measure, measureAllocation, measurePeer, timeLap },
};

export type TaskName = keyof typeof TASKS;
export type ArgsOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ValueOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Job {
  task: TaskName;
  args: unknown;
}
