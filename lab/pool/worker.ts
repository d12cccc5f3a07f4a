import { parentPort, workerData } from 'node:worker_threads';
import { type Fault, faultOf } from '../run/fault.ts';
import { beat, pulse, STEP } from '../run/pulse.ts';
import { enter } from '../run/surroundings.ts';
import { type Job, TASKS } from './tasks.ts';

export type Answer = { ok: true; value: unknown } | { ok: false; fault: Fault };

/** `spent` says that the game left timers behind, which might fire in the middle of another job. */
export type Reply = Answer & { spent: boolean };

async function answer({ task, args }: Job): Promise<Answer> {
  try {
    beat();
    return { ok: true, value: await (TASKS[task] as (args: unknown) => unknown)(args) };
  } catch (error) {
    return { ok: false, fault: faultOf(error, pulse.cells[STEP]) };
  } finally {
    enter();
  }
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> | undefined =>
  stream.writableLength > 0 ? new Promise((resolve) => stream.write('', resolve)) : undefined;

pulse.cells = workerData.cells;
Error.stackTraceLimit = 30;
parentPort?.on('message', async (job: Job) => {
  const answered = await answer(job);
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  parentPort?.postMessage({ ...answered, spent: process.getActiveResourcesInfo().includes('Timeout') } satisfies Reply);
});
