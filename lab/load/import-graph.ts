import { dirname, isAbsolute } from 'node:path';
import type { Plugin } from 'rolldown';
import { globSync } from 'tinyglobby';

export const ENTRY = '\0lab-entry';

export interface ImportGraph {
  /** The files whose change, and the folders whose listing, would change the bundle. */
  inputs: string[];
  importers: Record<string, string>;
}

export const withoutQuery = (id: string): string => id.replace(/\?[^/\\]*$/, '');

/** The folders in which a new file might match a module's `import.meta.glob`: all below each pattern's fixed part. */
function globbedFolders(code: string, id: string): string[] {
  const patterns = [...code.matchAll(/['"`](\.[^'"`*{\n]*\/)[^'"`/\n]*[*{]/g)];
  const folders = patterns.map(([, folder]) => `${folder}**`);
  return globSync(folders, {
    cwd: dirname(id),
    onlyDirectories: true,
    absolute: true,
    ignore: ['**/node_modules'],
  }).concat(patterns.map(([, folder]) => `${dirname(id)}/${folder}`));
}

/** Fills `graph` with what a build read. */
export function importGraph({ inputs, importers }: ImportGraph): Plugin {
  return {
    name: 'import-graph',
    transform: {
      filter: { code: 'import.meta.glob' },
      handler: (code, id) => void inputs.push(...globbedFolders(code, id)),
    },
    buildEnd() {
      const reached = new Set([ENTRY]);
      for (const id of reached) {
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
        for (const next of [...importedIds, ...dynamicallyImportedIds]) {
          if (!reached.has(next) && id !== ENTRY) importers[next] = id;
          reached.add(next);
        }
      }
      inputs.push(...[...reached].map(withoutQuery).filter(isAbsolute));
    },
  };
}
