import { exec } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

// Install scripts are left out: they would build the old project, which is slow, and the lab needs only its sources.
const INSTALLERS = {
  'package-lock.json': 'npm ci --ignore-scripts --include=dev --prefer-offline --no-audit --no-fund',
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile --ignore-scripts',
  'yarn.lock': 'yarn install --frozen-lockfile --ignore-scripts',
};

const textOf = (path: string): string | undefined =>
  existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : undefined;

/**
 * Gives a folder of an old commit its packages: its own if its lock file differs from that of the same folder today,
 * and otherwise today's. Returns a sentence for the result if they were, or should have been, its own.
 */
export async function provideDependencies(old: string, today: string): Promise<string | undefined> {
  const differs = ([lock]: [string, string]): boolean =>
    existsSync(join(old, lock)) && textOf(join(old, lock)) !== textOf(join(today, lock));
  const [lock, command] = Object.entries(INSTALLERS).find(differs) ?? [];
  let note: string | undefined;
  if (command) {
    try {
      await promisify(exec)(command, { cwd: old, timeout: 600_000, maxBuffer: 1 << 26 });
      return `Its ${lock} differs, so it ran with its own dependencies.`;
    } catch (error) {
      const cause = String((error as { stderr?: string }).stderr)
        .trim()
        .split('\n')[0];
      note = `Its ${lock} differs, and \`${command}\` failed (${cause}), so it ran with today's dependencies.`;
    }
  }
  const [link, target] = [join(old, 'node_modules'), join(today, 'node_modules')];
  rmSync(link, { recursive: true, force: true });
  if (existsSync(target)) symlinkSync(target, link, 'junction');
  return note;
}
