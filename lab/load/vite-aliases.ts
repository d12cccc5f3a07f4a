import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

/** The aliases that a project's Vite config gives by name, if it has any. */
export async function viteAliases(root: string): Promise<Record<string, string> | undefined> {
  const { loadConfigFromFile } = await import('vite');
  const loaded = await loadConfigFromFile({ command: 'build', mode: 'development' }, undefined, root, 'silent');
  const alias = loaded?.config.resolve?.alias;
  if (!alias) return undefined;
  const pairs = Array.isArray(alias)
    ? alias.map(({ find, replacement }) => [find, replacement])
    : Object.entries(alias);
  // To Vite, `/src` may be a path from the project's root.
  const place = (target: string): string =>
    target.startsWith('.') || (isAbsolute(target) && existsSync(join(root, target))) ? join(root, target) : target;
  return Object.fromEntries(pairs.filter(([find]) => typeof find === 'string').map(([find, to]) => [find, place(to)]));
}
