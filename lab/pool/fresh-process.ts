import { spawn } from 'node:child_process';
import { ownBundle } from '../load/bundle.ts';
import type { Order } from './host.ts';
import { type Pool, unwrap } from './pool.ts';
import type { ArgsOf, Job, TaskName, ValueOf } from './tasks.ts';
import { startCode } from './thread.ts';
import type { Answer } from './worker.ts';

/** Runs one job in a new Node process with these flags, so that no earlier work shapes its heap or its compiled code. */
export async function runInFreshProcess<Name extends TaskName>(
  pool: Pool,
  task: Name,
  args: ArgsOf<Name>,
  flags: readonly string[] = [],
): Promise<ValueOf<Name>> {
  const { root, hangSeconds } = pool.settings;
  const [host, script] = await Promise.all([ownBundle(root, 'lab/pool/host.ts'), pool.script()]);
  const child = spawn(process.execPath, [...flags, '--eval', startCode(host)], {
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  });
  const answer = await new Promise<Answer>((resolve, reject) => {
    let answered: Answer | undefined;
    child.on('error', reject).on('message', (message) => {
      answered = message as Answer;
    });
    child.on('close', (code, signal) =>
      resolve(
        answered ?? {
          ok: false,
          fault: { name: 'Halt', message: `ended its process (${signal ?? `exit code ${code}`})` },
        },
      ),
    );
    child.send({ script, hangSeconds, job: { task, args } as Job } satisfies Order);
  });
  return unwrap<Name>(answer);
}
