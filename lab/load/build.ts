import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Plugin, type RolldownLog, rolldown } from 'rolldown';
import { importGlobPlugin } from 'rolldown/experimental';
import { LabError } from '../error.ts';
import { pathFrom } from '../project/files.ts';
import { assets } from './assets.ts';
import type { BundleRequest, Manifest } from './bundle.ts';
import { ENTRY, type ImportGraph, importGraph } from './import-graph.ts';
import { moduleLocations, nodeBuiltins, ownPackage } from './module-plugins.ts';
import { privateFields } from './private-fields.ts';
import { type Scripts, sloppyScripts, withScripts } from './sloppy-scripts.ts';
import { viteAliases } from './vite-aliases.ts';

export interface Built extends ImportGraph, Pick<Manifest, 'scripts'> {
  code: string;
  map: string;
}

const MAX_ERRORS = 5;
const SETTINGS_FILES = [
  'package.json',
  'tsconfig.json',
  'jsconfig.json',
  ...['ts', 'mts', 'js', 'mjs'].map((end) => `vite.config.${end}`),
];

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
  const unresolved: RolldownLog[] = [];
  const scripts: Scripts = new Map();
  const builder = await rolldown({
    input: ENTRY,
    cwd: root,
    // For Node, rolldown would add import statements, which cannot stand inside the function around the bundle.
    platform: platform === 'node' ? 'neutral' : 'browser',
    tsconfig: existsSync(jsconfig) && !existsSync(join(root, 'tsconfig.json')) ? jsconfig : true,
    resolve: { alias, ...(platform === 'node' && { conditionNames: ['node'], mainFields: ['module', 'main'] }) },
    transform: { define: { 'import.meta.env': '{"DEV":true,"PROD":false,"MODE":"development"}', 'import.meta': '{}' } },
    // The modules' paths would make the same code differ by where it was checked out.
    experimental: { attachDebugInfo: 'none' },
    plugins: [
      ...[entry(files), ownPackage(), nodeBuiltins(), assets(), importGraph(graph)],
      ...[importGlobPlugin({ root, sourcemap: true }), privateFields(), sloppyScripts(scripts), moduleLocations()],
    ],
    onLog: (_, log) => void (log.code === 'UNRESOLVED_IMPORT' && unresolved.push(log)),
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
      postFooter: '})();',
    });
    if (unresolved.length > 0) throw Object.assign(new Error('Imports cannot be resolved'), { errors: unresolved });
    const whole = withScripts(output[0].code, scripts);
    // The bundler does this for the code that it holds.
    const code = platform === 'node' ? whole.code : whole.code.replaceAll('process.env.NODE_ENV', '"development"');
    return { ...graph, ...whole, code: `${code}\n})`, map: String(output[0].map) };
  } catch (error) {
    // The bundler saw only the module that stands in for a script, so its positions there mean nothing.
    for (const cause of (error as { errors?: RolldownLog[] }).errors ?? [])
      if ([...scripts.values()].some(({ source }) => source === cause.id)) cause.loc = undefined;
    throw error;
  } finally {
    await builder.close();
  }
}

/** The place and the cause on the first line, and the bundler's excerpt below. */
function describeError(root: string, { id, loc, message, exporter }: RolldownLog): string {
  const place = id ? `${pathFrom(root, id)}${loc ? `:${loc.line}:${loc.column + 1}` : ''}: ` : '';
  const lines = stripVTControlCharacters(message).split('\n');
  if (exporter && /resolve/i.test(message))
    return `${place}cannot find "${exporter}". Install it, or give it an alias in the lab's config.`;
  return (
    place +
    lines
      .filter((line) => !/^\s+at /.test(line))
      .slice(0, 12)
      .join('\n')
      .replace(/^\[\w+\] /, '')
      .trimEnd()
  );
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
    const { errors = [error as RolldownLog] } = error as { errors?: RolldownLog[] };
    const causes = errors.slice(0, MAX_ERRORS).map((cause) => describeError(request.root, cause));
    throw new LabError(`The code cannot be built: ${causes.join('\n')}`);
  }
}
