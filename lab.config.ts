import { defineConfig } from './lab/index.ts';

export default defineConfig({
  games: { arena: './lab/games/arena.ts', platformer: './lab/games/platformer.ts' },
  commands: {
    content: { describe: 'Check all content, and list what has no scenario', module: './lab/games/content.ts' },
    balance: {
      describe: 'Let bots play many arena runs, and report survival, wins, damage and picks',
      options: {
        runs: { type: 'number', value: 'N', default: 64, range: [1, 100_000], describe: 'Runs of the good bot' },
        seed: { type: 'number', value: 'S', default: 1, range: [0, 4e9], describe: 'The seed of the first run' },
        skill: { type: 'number', default: 1, range: [0, 1], fractional: true, describe: 'From 0 to 1' },
        difficulty: {
          type: 'string',
          default: 'normal',
          choices: ['easy', 'normal', 'hard'],
          describe: 'Targets apply on normal',
        },
      },
      module: './lab/games/balance/command.ts',
    },
    level: {
      describe: 'Check a Tiled map and print it',
      positional: '<file>',
      module: './lab/games/platformer-level.ts',
    },
  },
});
