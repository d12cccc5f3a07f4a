import { join } from 'node:path';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const here = (path: string): string => join(import.meta.dirname, path);

// Serving gives the development page, with its tools. Building gives the release, which imports none of them.
export default defineConfig(({ command }) => ({
  root: here(command === 'serve' ? 'lab/games/page' : 'game'),
  cacheDir: here('node_modules/.vite'),
  publicDir: false,
  resolve: { tsconfigPaths: true },
  plugins: command === 'serve' ? [] : [viteSingleFile()],
  build: {
    outDir: here('dist'),
    emptyOutDir: false,
    modulePreload: false,
    license: false,
    rolldownOptions: { input: here('game/bullet-heaven.html') },
  },
}));
