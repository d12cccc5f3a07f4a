// Builds everything that the package points to: the `lab` command, the two exports with their types, and the game.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { build as bundle, type Plugin } from 'rolldown';
import { build as buildPage } from 'vite';
import { licencesOf } from './licences.ts';

const root = join(import.meta.dirname, '..');
const inDist = (path: string): string => join(root, 'dist', path);
const isPackage = (id: string): boolean => !id.startsWith('.') && !isAbsolute(id);

/** Every command needs these, and Node takes longer to load their hundred files than most commands take to run. */
const INLINED = ['yargs', 'zod', 'tinyglobby', 'fflate', 'fastest-levenshtein'];

/** What lays out the help would read the tables of every locale and of every emoji as it loads, for every command. */
const lazyUnicode: Plugin = {
  name: 'lazy-unicode',
  transform: (code) =>
    code
      .replace('= new Intl.Segmenter();', '= { segment: (text) => new Intl.Segmenter().segment(text) };')
      .replace(
        '= /^\\p{RGI_Emoji}$/v;',
        () => String.raw`= { test: (text) => new RegExp('^\\p{RGI_Emoji}$', 'v').test(text) };`,
      ),
};

for (const folder of ['cli', 'exports', 'types']) rmSync(inDist(folder), { recursive: true, force: true });

const { output } = await bundle({
  cwd: root,
  input: { lab: 'lab/bin.ts' },
  platform: 'node',
  external: (id, importer) =>
    isPackage(id) && !INLINED.includes(id) && !(importer && relative(root, importer).includes('node_modules')),
  plugins: [lazyUnicode],
  output: { dir: inDist('cli') },
});
chmodSync(inDist('cli/lab.js'), 0o755);
writeFileSync(
  inDist('cli/LICENCES.txt'),
  licencesOf(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))),
);

await bundle({
  cwd: root,
  input: { engine: 'engine/index.ts', lab: 'lab/index.ts' },
  platform: 'neutral',
  external: isPackage,
  output: { dir: inDist('exports') },
});

const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '--project', join(root, 'scripts', 'tsconfig.types.json')], {
  stdio: ['ignore', 2, 2],
});

await buildPage({ configFile: join(root, 'vite.config.ts'), logLevel: 'warn' });
