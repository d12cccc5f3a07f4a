import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type InlineConfig, loadConfigFromFile, mergeConfig, type Plugin } from 'vite';
import { LabError } from '../error.ts';
import { BUNDLE_SUFFIX, type Manifest } from '../load/bundle.ts';
import { ownPackage } from '../load/module-plugins.ts';
import { privateFields } from '../load/private-fields.ts';
import { pathFrom, writeWhole } from '../project/files.ts';
import type { Project } from '../project/project.ts';
import { removeTemporary, temporaryFolder } from '../project/temporary.ts';
import { ISOLATED, serve } from './serve.ts';

/** A game's page, ready for a browser. */
export interface Site {
  url: string;
  /** Turns the addresses in a stack into files whose source maps the lab can read. */
  locate(stack: string): string;
  /** Each file that the browser has loaded so far, by its path. A page that the lab does not serve has none. */
  loaded?(): Map<string, Buffer>;
  close(): void;
}

/** Where a game's page is: a URL, or the path of an HTML file. */
export function placeOfPage(project: Project, game: string, page: string | undefined): string {
  const adapter = project.adapterOf(game);
  if (typeof page !== 'string')
    throw new LabError(`${adapter} names no page. Add \`page: './index.html'\`, and call attach in that page.`);
  if (/^https?:\/\//.test(page)) return page;
  const file = resolve(project.root, dirname(adapter), page);
  if (!existsSync(file)) throw new LabError(`The page of ${game}, ${pathFrom(project.root, file)}, does not exist`);
  return file;
}

/** Lets a stack through a script of the page be read as one through any other bundle. */
function manifests(root: string, outDir: string): Plugin {
  return {
    name: 'lab-manifests',
    writeBundle(_, files) {
      for (const name of Object.keys(files).filter((file) => file.endsWith(BUNDLE_SUFFIX))) {
        const manifest: Manifest = { root, digest: join(outDir, name), stamps: {}, importers: {}, scripts: [] };
        writeWhole(join(outDir, `${name}.json`), JSON.stringify(manifest));
      }
    },
  };
}

/** Builds a page as the project's Vite config would serve it. It gives the folders of the files that were left out. */
async function buildPage(project: Project, file: string, outDir: string): Promise<{ root: string; assets: string[] }> {
  process.env.NODE_ENV ??= 'development';
  const loaded = await loadConfigFromFile({ command: 'serve', mode: 'development' }, undefined, project.root, 'silent');
  const { build: _, ...config } = loaded?.config ?? {};
  const wanted = resolve(project.root, config.root ?? '.');
  const root = [wanted, project.root].find((folder) => !pathFrom(folder, file).startsWith('../')) ?? dirname(file);
  const alias = Object.entries(project.config.alias ?? {}).map(([find, to]) => ({
    find,
    replacement: to.startsWith('.') ? resolve(project.root, to) : to,
  }));
  // With no hash, which can depend on where the checkout lies.
  const script = `lab-scripts/[name]${BUNDLE_SUFFIX}`;
  const ours: InlineConfig = {
    ...{ root, configFile: false, mode: 'development', base: '/', logLevel: 'silent' },
    resolve: { tsconfigPaths: true, alias },
    // Development JSX holds each file's absolute path, so that no two checkouts would build the same page.
    oxc: { jsx: { development: false } },
    plugins: [ownPackage(), privateFields(), manifests(project.root, outDir)],
    build: {
      ...{
        outDir,
        target: 'esnext',
        minify: false,
        sourcemap: true,
        copyPublicDir: false,
        reportCompressedSize: false,
      },
      rolldownOptions: {
        input: file,
        // Comments and the modules' paths would make the same code differ between commits.
        experimental: { attachDebugInfo: 'none' },
        output: { comments: false, entryFileNames: script, chunkFileNames: script, sourcemapExcludeSources: true },
      },
    },
  };
  await build(mergeConfig(config, ours));
  return { root, assets: config.publicDir === false ? [root] : [resolve(root, config.publicDir ?? 'public'), root] };
}

/** `place` is from `placeOfPage`. */
export async function openSite(project: Project, place: string): Promise<Site> {
  if (/^https?:\/\//.test(place)) return { url: place, locate: (stack) => stack, close: () => {} };
  const outDir = temporaryFolder('lab-page-');
  const remove = (): void => {
    process.off('exit', remove);
    removeTemporary(outDir);
  };
  process.on('exit', remove);
  const { root, assets } = await buildPage(project, place, outDir).catch((error) => {
    remove();
    const cause = stripVTControlCharacters(error.message)
      .split('\n')
      .filter((line) => line.trim() && !/^\s+at /.test(line));
    throw new LabError(`${pathFrom(project.root, place)} cannot be built: ${cause.slice(0, 12).join('\n')}`);
  });
  const { origin, sent, close } = await serve({ folders: [outDir, ...assets], headers: ISOLATED });
  return {
    url: `${origin}/${encodeURI(pathFrom(root, place))}`,
    locate: (stack) => stack.replaceAll(origin, outDir),
    loaded: () => new Map([...sent].map(([path, file]) => [path, readFileSync(file)])),
    close(): void {
      close();
      remove();
    },
  };
}
