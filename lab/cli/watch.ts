import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { globSync } from 'tinyglobby';
import { stampOf } from '../load/bundle.ts';

const SOURCES = '**/*.{ts,tsx,mts,cts,js,jsx,mjs,cjs,json,wasm,txt,tmx,tmj,tsj}';
const POLL_MS = 200;

/** Polled, because Node's recursive watcher on Linux walks all of node_modules. */
function stampsIn(root: string): string {
  const files = globSync(SOURCES, { cwd: root, ignore: ['**/node_modules', 'reports', 'dist'] }).sort();
  return files.map((file) => `${file} ${stampOf(join(root, file))}`).join('\n');
}

/** Calls `run` now, and again after each change to a source file, until `signal` aborts. */
export async function watch(root: string, run: () => Promise<unknown>, signal?: AbortSignal): Promise<void> {
  let seen: string | undefined;
  while (!signal?.aborted) {
    const stamps = stampsIn(root);
    await (stamps === seen ? setTimeout(POLL_MS) : run());
    seen = stamps;
  }
}
