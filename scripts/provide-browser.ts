import { spawnSync } from 'node:child_process';
import { findBrowser, missingBrowser } from '../lab/browser/find.ts';

/** Runs a fixed command where the user can see it, and says whether it succeeded. */
function run(command: string): boolean {
  console.error(`No working Chromium was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env, timeout: 600_000 }).status === 0;
}

/** A downloaded browser may lack the system's libraries, which only starting it shows. */
async function works(): Promise<boolean> {
  const program = await findBrowser('chromium');
  return program !== undefined && (process.platform !== 'linux' || spawnSync(program, ['--version']).status === 0);
}

/** Runs before the tests, which never skip for want of a browser. */
export async function provideBrowser(): Promise<void> {
  if (await works()) return;
  if (run('npx --no puppeteer browsers install chrome') && (await works())) return;
  const mayInstall = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
  if (mayInstall && run('apt-get update && apt-get install -y --no-install-recommends chromium') && (await works())) {
    return;
  }
  throw missingBrowser('chromium');
}
