import { exec } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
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

/** Where the old commit has a folder of today's repository, if it does. */
type Relocate = (path: string) => string | undefined;

/** Links each of today's packages. One that is itself a link into the repository, as a workspace is, must be the old. */
function linkPackages(old: string, today: string, inOldTree: Relocate): void {
  if (!existsSync(today)) return;
  mkdirSync(old, { recursive: true });
  for (const name of readdirSync(today)) {
    const [link, path] = [join(old, name), join(today, name)];
    if (existsSync(link) || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
    if (name.startsWith('@')) linkPackages(link, path, inOldTree);
    else symlinkSync(inOldTree(realpathSync(path)) ?? path, link, 'junction');
  }
}

/**
 * Gives a folder of an old commit its packages: its own if its lock file differs from that of the same folder today,
 * and otherwise today's. Returns a sentence for the result if they were, or should have been, its own.
 */
export async function provideDependencies(
  old: string,
  today: string,
  inOldTree: Relocate,
): Promise<string | undefined> {
  const differs = ([lock]: [string, string]): boolean =>
    existsSync(join(old, lock)) && textOf(join(old, lock)) !== textOf(join(today, lock));
  const [lock, command] = Object.entries(INSTALLERS).find(differs) ?? [];
  let note: string | undefined;
  if (command) {
    try {
      await promisify(exec)(command, { cwd: old, timeout: 600_000, maxBuffer: 1 << 26 });
      return `Its ${lock} differs, so it ran with its own dependencies.`;
    } catch (error) {
      rmSync(join(old, 'node_modules'), { recursive: true, force: true });
      const cause = String((error as { stderr?: string }).stderr)
        .trim()
        .split('\n')[0];
      note = `Its ${lock} differs, and \`${command}\` failed (${cause}), so it ran with today's dependencies.`;
    }
  }
  linkPackages(join(old, 'node_modules'), join(today, 'node_modules'), inOldTree);
  return note;
}
