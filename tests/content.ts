import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContentFiles } from '../engine/content/load.ts';
import { ROOT } from './root.ts';

/** The definitions and maps below one folder of `content/`, read from disk, as `content/files.ts` gives them to a bundle. */
export function readContentFiles(folder: string): ContentFiles {
  const names = readdirSync(join(ROOT, 'content', folder), { recursive: true, encoding: 'utf8' });
  const paths = names
    .filter((name) => /\.(json|tmx|tmj|tsj)$/.test(name) && !name.endsWith('schema.json'))
    .map((name) => `content/${folder}/${name.replaceAll('\\', '/')}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}
