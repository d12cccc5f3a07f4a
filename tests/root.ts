import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The top folder of this checkout. */
export const ROOT = join(import.meta.dirname, '..');
export const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');

export const manualPath = (page) => join(ROOT, 'docs', `${page}.md`);
export const readManual = (page) => readFileSync(manualPath(page), 'utf8').replaceAll('\r\n', '\n');
