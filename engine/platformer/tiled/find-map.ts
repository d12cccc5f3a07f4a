import { strFromU8 } from 'fflate';
import type { FileContents } from './files.ts';

/** Which of several dropped files is the map. Tilesets and templates can end in `.json` too, but have no layers. */
export function findMap(files: Readonly<Record<string, FileContents>>): string | undefined {
  const names = Object.keys(files).sort();
  const hasLayers = (contents: FileContents): boolean =>
    (typeof contents === 'string' ? contents : strFromU8(contents)).includes('"layers"');
  return (
    names.find((name) => /\.tm[jx]$/i.test(name)) ??
    names.find((name) => /\.json$/i.test(name) && hasLayers(files[name]))
  );
}
