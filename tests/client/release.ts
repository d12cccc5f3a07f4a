import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';

const CACHE = join(ROOT, 'node_modules/.cache/bullet-heaven');

function sourceDigest() {
  const files = ['game', 'engine', 'content'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const stamps = [...files, 'vite.config.ts', 'package-lock.json'].map(
    (file) => `${file} ${statSync(join(ROOT, file)).mtimeMs}`,
  );
  return createHash('sha1').update(stamps.join('\n')).digest('hex');
}

/** The packaged game, built from today's source with the release's own configuration. Test files share one build. */
export async function releaseFile() {
  const file = join(CACHE, `${sourceDigest()}.html`);
  if (existsSync(file)) return file;
  mkdirSync(CACHE, { recursive: true });
  const stale = readdirSync(CACHE).filter((name) => statSync(join(CACHE, name)).mtimeMs < Date.now() - 3_600_000);
  for (const name of stale) rmSync(join(CACHE, name), { recursive: true, force: true });
  const outDir = mkdtempSync(join(CACHE, 'building-'));
  const { build } = await import('vite');
  // Vitest sets this to "test", which would make a development build.
  process.env.NODE_ENV = 'production';
  await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'error', build: { outDir } });
  renameSync(join(outDir, 'bullet-heaven.html'), file);
  rmSync(outDir, { recursive: true });
  return file;
}
