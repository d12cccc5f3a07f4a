import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { provideBrowser } from './scripts/provide-browser.ts';

// Not a `globalSetup`: without the module runner, Vitest's own process cannot load TypeScript.
await provideBrowser();

export default defineConfig(({ mode }) => ({
  test: {
    include: [`{engine,game,lab,scenarios,tests}/**/*.${mode === 'long' ? 'long' : 'test'}.ts`],
    // Vite's module runner turns imports into property look-ups, which slows the simulation 15 times or more.
    execArgv: ['--import', 'tsx'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
