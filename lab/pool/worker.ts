import { parentPort, workerData } from 'node:worker_threads';
import { keepBytecode } from '../load/compile.ts';
import { type Fault, faultOf } from '../run/fault.ts';
import { beat, pulse, STEP } from '../run/pulse.ts';
import { enter } from '../run/surroundings.ts';
import { forwardOutput } from './output.ts';
import { type Job, TASKS } from './tasks.ts';

export type Answer = { ok: true; value: unknown } | { ok: false; fault: Fault };

/** `spent` says that the game left timers behind, which might fire in the middle of another job. */
export type Reply = (Answer & { spent: boolean }) | { printed: string | Uint8Array };

async function answer({ task, args }: Job): Promise<Answer> {
  try {
    beat();
    const value = await (TASKS[task] as (args: unknown) => unknown)(args);
    keepBytecode();
    return { ok: true, value };
  } catch (error) {
    return { ok: false, fault: faultOf(error, pulse.cells[STEP]) };
  } finally {
    enter();
  }
}

const startOutput = forwardOutput((printed) => parentPort?.postMessage({ printed } satisfies Reply));
pulse.cells = workerData.cells;
Error.stackTraceLimit = 30;
parentPort?.on('message', async (job: Job) => {
  startOutput();
  const answered = await answer(job);
  // A promise that the game left rejected is reported by now, and so fails this job and not the next.
  await new Promise(setImmediate);
  parentPort?.postMessage({ ...answered, spent: process.getActiveResourcesInfo().includes('Timeout') } satisfies Reply);
});
