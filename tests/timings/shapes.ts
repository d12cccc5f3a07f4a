import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../root.ts';

const FRAMES = 80;

/** Prints what a frame of shapes costs, with the game's painter and as Pixi Sprites. */
export async function timeShapes(browser) {
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname, 'shapes-page.js'), formats: ['iife'], name: 'page' },
    },
  });
  for (const count of [1000, 10_000]) {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const ways = await page.evaluate((...args) => timeShapes(...args), count, FRAMES);
    await page.close();
    console.log(`${count} shapes at 1280×720, over ${FRAMES} frames`);
    const against = (way, part) => `${way[part].toFixed(2)} ms (${(way[part] / ways[0][part]).toFixed(2)}×)`;
    for (const way of ways) {
      const times = `JavaScript ${against(way, 'scriptMs')}, whole frame ${against(way, 'wholeMs')}`;
      console.log(`  ${way.name.padEnd(32)}${times}, draw calls ${way.drawCalls}`);
    }
  }
}
