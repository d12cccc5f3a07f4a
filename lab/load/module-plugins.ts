import { builtinModules } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';
import { withoutQuery } from './import-graph.ts';
import { packageFile } from './package.ts';

/** A project that has not installed this package, such as an old commit, gets the one that is running. */
export function ownPackage(): Plugin {
  return {
    name: 'own-package',
    resolveId: {
      filter: { id: /^bullet-heaven\/(lab|engine)$/ },
      async handler(id, importer) {
        return (await this.resolve(id, importer)) ?? packageFile(`${id.split('/')[1]}/index.ts`);
      },
    },
  };
}

/** Node's own modules come from the host's `require`. In a browser they are empty. */
export function nodeBuiltins(): Plugin {
  const prefix = '\0builtin:';
  return {
    name: 'node-builtins',
    resolveId: {
      filter: { id: new RegExp(`^(node:.*|${builtinModules.join('|')})$`) },
      async handler(id, importer) {
        const installed = id.startsWith('node:') ? null : await this.resolve(id, importer);
        return installed && !installed.external ? installed : prefix + id;
      },
    },
    load: {
      filter: { id: /^\0builtin:/ },
      handler: (id) => `module.exports = __labHost.require?.(${JSON.stringify(id.slice(prefix.length))}) ?? {};`,
    },
  };
}

/** Keeps `import.meta.url` and its kin pointing at each module's source, so that it finds the files beside it. */
export function moduleLocations(): Plugin {
  return {
    name: 'module-locations',
    transform: {
      filter: { id: /\.[cm]?[jt]sx?$/, code: /import\.meta\.(url|dirname|filename)|__dirname|__filename/ },
      handler(code, id) {
        const filename = withoutQuery(id);
        const place = JSON.stringify({ url: pathToFileURL(filename).href, dirname: dirname(filename), filename });
        const names = code.includes('import.meta')
          ? /import\.meta\.(url|dirname|filename)\b/g
          : /(?<![.\w])__(dirname|filename)\b/g;
        // It all goes on the first line, so that every line keeps its number.
        const body = code.replace(names, '__labPlace_.$1').replace(/^#!/, '//');
        return { code: `var __labPlace_ = ${place};${body}`, map: null };
      },
    },
  };
}
