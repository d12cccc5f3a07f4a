import type { Bundle } from '../load/bundle.ts';
import type { Job } from './tasks.ts';
import { Thread } from './thread.ts';

/** What a fresh process is asked to do. */
export interface Order {
  script: Bundle;
  job: Job;
  hangSeconds: number;
}

// The job runs on a thread here too, so that this process can watch it, and can end when the lab does.
process.once('disconnect', () => process.exit(1));
process.once('message', async ({ script, job, hangSeconds }: Order) => {
  process.send?.(await new Thread(script).run(job, hangSeconds), () => process.exit(0));
});
