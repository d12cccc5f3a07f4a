import { Worker } from 'node:worker_threads';
import type { Bundle } from '../load/bundle.ts';
import { type Fault, faultOf } from '../run/fault.ts';
import { STEP, watchPulse } from '../run/pulse.ts';
import type { Job } from './tasks.ts';
import type { Answer, Reply } from './worker.ts';

/** Code that runs a bundle, for a thread or a process that starts from a string. */
export const startCode = ({ file }: Bundle): string =>
  `require('node:vm').runInThisContext(require('node:fs').readFileSync(${JSON.stringify(file)}, 'utf8'), ${JSON.stringify(file)})({ require })`;

/** A worker thread that does one job at a time. It tells a throw, a hang and an exit apart, and outlives none of them. */
export class Thread {
  /** Whether it can take another job. */
  usable = true;
  private readonly worker: Worker;
  private readonly cells = new Int32Array(new SharedArrayBuffer(8));
  private settle: ((answer: Answer) => void) | undefined = undefined;

  /** `script` is the bundle of `worker.ts`. */
  constructor(script: Bundle) {
    const workerData = { cells: this.cells };
    this.worker = new Worker(startCode(script), { eval: true, workerData, execArgv: [] });
    this.worker.on('message', (reply: Reply) => {
      if ('printed' in reply) return void process.stderr.write(reply.printed);
      if (reply.spent) this.close();
      this.settle?.(reply);
    });
    this.worker.on('error', (error) => this.fail(faultOf(error, this.cells[STEP])));
    this.worker.on('exit', (code) => this.halt(`called process.exit(${code})`));
  }

  run(job: Job, hangSeconds: number): Promise<Answer> {
    const stopWatching = watchPulse(this.cells, hangSeconds, () => this.halt(`hung for ${hangSeconds} s`));
    return new Promise<Answer>((resolve) => {
      this.settle = resolve;
      this.worker.postMessage(job);
    }).finally(stopWatching);
  }

  close(): void {
    this.usable = false;
    void this.worker.terminate();
  }

  private halt(what: string): void {
    const step = this.cells[STEP] || undefined;
    this.fail({ name: 'Halt', message: step ? `${what} in step ${step}` : what, step });
  }

  private fail(fault: Fault): void {
    this.close();
    this.settle?.({ ok: false, fault });
  }
}
