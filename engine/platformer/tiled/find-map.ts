import { strFromU8 } from 'fflate';
import type { FileContents } from './files.ts';

/** Which of several dropped files is the map. Tilesets, templates and replays can end in `.json` too. */
export function findMap(files: Readonly<Record<string, FileContents>>): string | undefined {
  const names = Object.keys(files).sort();
  const isMap = (contents: FileContents): boolean =>
    (typeof contents === 'string' ? contents : strFromU8(contents)).includes('"tilelayer"');
  return (
    names.find((name) => /\.tm[jx]$/i.test(name)) ?? names.find((name) => /\.json$/i.test(name) && isMap(files[name]))
  );
}
