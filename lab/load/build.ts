import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Plugin, rolldown } from 'rolldown';
import { importGlobPlugin } from 'rolldown/experimental';
import { LabError } from '../error.ts';
import { assets } from './assets.ts';
import type { BundleRequest } from './bundle.ts';
import { ENTRY, type ImportGraph, importGraph } from './import-graph.ts';
import { moduleLocations, nodeBuiltins, ownPackage } from './module-plugins.ts';
import { viteAliases } from './vite-aliases.ts';

export interface Built extends ImportGraph {
  code: string;
  map: string;
}

const SETTINGS_FILES = ['package.json', 'tsconfig.json', 'jsconfig.json', 'vite.config.ts', 'vite.config.js'];

function entry(files: readonly string[]): Plugin {
  const imports = files.map((file, index) => `import * as m${index} from ${JSON.stringify(file)};`);
  const code = `${imports.join('\n')}\n__labHost.modules = [${files.map((_, index) => `m${index}`)}];`;
  const filter = { id: /^\0lab-entry$/ };
  return { name: 'entry', resolveId: { filter, handler: () => ENTRY }, load: { filter, handler: () => code } };
}

async function buildWith(request: BundleRequest, file: string, alias: Record<string, string>): Promise<Built> {
  const { root, files, platform = 'node' } = request;
  const graph: ImportGraph = { inputs: SETTINGS_FILES.map((name) => join(root, name)), importers: {} };
  const jsconfig = join(root, 'jsconfig.json');
  const builder = await rolldown({
    input: ENTRY,
    cwd: root,
    // For Node, rolldown would add import statements, which cannot stand inside the function around the bundle.
    platform: platform === 'node' ? 'neutral' : 'browser',
    tsconfig: existsSync(jsconfig) && !existsSync(join(root, 'tsconfig.json')) ? jsconfig : true,
    resolve: { alias, ...(platform === 'node' && { conditionNames: ['node'], mainFields: ['module', 'main'] }) },
    transform: { define: { 'import.meta.env': '{"DEV":true,"PROD":false,"MODE":"development"}', 'import.meta': '{}' } },
    plugins: [
      ...[entry(files), ownPackage(), nodeBuiltins(), assets(), importGraph(graph)],
      ...[importGlobPlugin({ root, sourcemap: true }), moduleLocations()],
    ],
    onLog(_, log, report) {
      if (log.code === 'UNRESOLVED_IMPORT') report('error', log);
    },
  });
  try {
    const { output } = await builder.generate({
      dir: dirname(file),
      codeSplitting: false,
      sourcemap: 'hidden',
      sourcemapExcludeSources: true,
      comments: false,
      postBanner:
        "(async function (__labHost, { require, fetch = globalThis.fetch } = __labHost) { await (async () => { 'use strict';",
      postFooter: '})(); })',
    });
    return { ...graph, code: output[0].code, map: String(output[0].map) };
  } finally {
    await builder.close();
  }
}

/** Makes the code of a bundle, which is to be stored as `file`. */
export async function build(request: BundleRequest, file: string): Promise<Built> {
  const place = (target: string): string =>
    target.startsWith('.') || isAbsolute(target) ? resolve(request.root, target) : target;
  const alias = Object.fromEntries(
    Object.entries(request.alias ?? {}).map(([prefix, target]) => [prefix, place(target)]),
  );
  try {
    return await buildWith(request, file, alias).catch(async (error) => {
      // Loading a Vite config is slow, so it waits until an import cannot be found without it.
      const more = /resolve/i.test(error.message) ? await viteAliases(request.root) : undefined;
      if (!more) throw error;
      return buildWith(request, file, { ...more, ...alias });
    });
  } catch (error) {
    const text = stripVTControlCharacters((error as Error).message).replace(/^Build failed.*\s*/, '');
    const lines = text.split('\n').filter((line) => !/^\s+at /.test(line));
    throw new LabError(`The code cannot be built: ${lines.slice(0, 40).join('\n').trim()}`);
  }
}
