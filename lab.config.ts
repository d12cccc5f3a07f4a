import { defineConfig } from './lab/index.ts';

export default defineConfig({
  games: { platformer: './lab/games/platformer.ts' },
  commands: {
    level: {
      describe: 'Check a Tiled map and print it',
      positional: '<file>',
      module: './lab/games/platformer-level.ts',
    },
  },
});
