import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { licencesOf } from './scripts/licences.ts';

const here = (path: string): string => join(import.meta.dirname, path);

/** The game is passed on as one file, so the notices of its libraries and its font are in that file. */
const licences: Plugin = {
  name: 'licences',
  transformIndexHtml(_, { bundle = {} }) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const children = licencesOf([...modules, here('node_modules/@fontsource-variable/oxanium')]);
    return [{ tag: 'script', attrs: { type: 'text/plain', id: 'licences' }, children, injectTo: 'body' }];
  },
};

// Serving gives the development page, with its tools. Building gives the release, which imports none of them.
export default defineConfig(({ command }) => ({
  root: here(command === 'serve' ? 'lab/games/page' : 'game'),
  cacheDir: here('node_modules/.vite'),
  publicDir: false,
  resolve: { tsconfigPaths: true },
  plugins: command === 'serve' ? [] : [licences, viteSingleFile()],
  build: {
    outDir: here('dist'),
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: here('game/bullet-heaven.html') },
  },
}));
