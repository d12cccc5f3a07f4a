// Builds everything that the package points to: the `lab` command, the two exports with their types, and the game.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { build as bundle } from 'rolldown';
import { build as buildPage } from 'vite';

const root = join(import.meta.dirname, '..');
const inDist = (path: string): string => join(root, 'dist', path);
const isPackage = (id: string): boolean => !id.startsWith('.') && !isAbsolute(id);

for (const folder of ['cli', 'exports', 'types']) rmSync(inDist(folder), { recursive: true, force: true });

await bundle({
  cwd: root,
  input: { lab: 'lab/bin.ts' },
  platform: 'node',
  external: isPackage,
  output: { dir: inDist('cli') },
});
chmodSync(inDist('cli/lab.js'), 0o755);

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
