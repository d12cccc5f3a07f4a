import { type Bundle, ownBundle } from '../load/bundle.ts';
import { JobError } from '../run/fault.ts';
import { answerFromHeadStart, claimHeadStart } from './head-start.ts';
import type { ArgsOf, Job, TaskName, ValueOf } from './tasks.ts';
import { Thread } from './thread.ts';
import type { Answer } from './worker.ts';

export function unwrap<Name extends TaskName>(answer: Answer): ValueOf<Name> {
  if (!answer.ok) throw new JobError(answer.fault);
  return answer.value as ValueOf<Name>;
}

export interface PoolSettings {
  root: string;
  size: number;
  hangSeconds: number;
}

/** Runs game code away from the lab's own, on as many threads as there is work for. */
export class Pool {
  readonly settings: PoolSettings;
  private readonly threads = new Set<Thread>();
  private readonly idle: (Thread | Promise<Thread>)[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;
  private workerScript: Promise<Bundle> | undefined = undefined;

  constructor(settings: PoolSettings) {
    this.settings = settings;
  }

  script(): Promise<Bundle> {
    this.workerScript ??= ownBundle(this.settings.root, 'lab/pool/worker.ts');
    return this.workerScript;
  }

  /** Starts a thread ahead of the first job, so that it boots while the lab finds out what to run. */
  async warmUp(): Promise<void> {
    this.idle.push(claimHeadStart()?.then((thread) => this.own(thread)) ?? this.own(new Thread(await this.script())));
  }

  /** Throws a `JobError` if the task throws, hangs or exits. */
  async run<Name extends TaskName>(task: Name, args: ArgsOf<Name>): Promise<ValueOf<Name>> {
    const script = await this.script();
    const { hangSeconds } = this.settings;
    const early =
      task === 'playScenario' && answerFromHeadStart({ script, job: args as ArgsOf<'playScenario'>, hangSeconds });
    if (early) return unwrap<Name>(await early);
    if (this.busy < this.settings.size) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      let thread = await this.idle.pop();
      while (thread && !thread.usable) thread = await this.idle.pop();
      thread ??= this.own(new Thread(script));
      const answer = await thread.run({ task, args } as Job, hangSeconds);
      this.idle.push(thread);
      return unwrap<Name>(answer);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  close(): void {
    for (const thread of this.threads) thread.close();
  }

  private own(thread: Thread): Thread {
    this.threads.add(thread);
    return thread;
  }
}
