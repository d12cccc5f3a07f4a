import { execFile } from 'node:child_process';
import type { Result } from '../results/result.ts';

/** What a git command prints, or undefined if it fails, as it does outside a repository or without git. */
export function git(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<string | undefined> {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 28, windowsHide: true };
  return new Promise((resolve) => {
    execFile('git', ['--no-optional-locks', '--literal-pathspecs', ...args], options, (error, output) =>
      resolve(error ? undefined : output.trim()),
    );
  });
}

export async function currentCommit(root: string): Promise<Result['commit']> {
  const status = await git(root, ['status', '--porcelain=v2', '--branch', '--untracked-files=no']);
  const id = /^# branch\.oid ([0-9a-f]+)$/m.exec(status ?? '')?.[1];
  return id ? { id, dirty: /^[^#]/m.test(status ?? '') } : undefined;
}
