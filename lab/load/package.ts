import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder and each one above it, the nearest first. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

const here = dirname(fileURLToPath(import.meta.url));
const packageRoot = foldersUpFrom(here).find((folder) => existsSync(join(folder, 'package.json'))) as string;

/** A file of this package, such as `lab/pool/worker.ts`. The sources ship with it, so that the lab can bundle them. */
export function packageFile(path: string): string {
  return join(packageRoot, path);
}
