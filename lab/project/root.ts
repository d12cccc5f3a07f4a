import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpFrom } from '../load/package.ts';

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];

export function configFileIn(folder: string): string | undefined {
  return EXTENSIONS.map((extension) => join(folder, `lab.config.${extension}`)).find(existsSync);
}

/** The config of the project that a folder lies in. */
export function configFileAround(folder: string): string | undefined {
  return foldersUpFrom(folder).map(configFileIn).find(Boolean);
}
