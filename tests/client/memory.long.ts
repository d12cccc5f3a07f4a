import { expect, test } from 'vitest';
import { withLiveSound } from './player.ts';
import { LEVEL_THEN_DEFEAT, sceneOf } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();
const WARM_UP_RUNS = 10;

/** Counts the WebGL buffers and textures that are alive. */
function countGraphics() {
  window.graphics = 0;
  for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
    for (const name of [`${verb}Buffer`, `${verb}Texture`]) {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        window.graphics += change;
        return real.apply(this, args);
      };
    }
  }
}

test('fifty runs in a row hold memory flat', { timeout: 900_000 }, async () => {
  const player = await open({ before: countGraphics, settings: { autoFire: true, quality: 'high' } });
  await player.page.evaluate(withLiveSound);
  const devtools = await player.page.createCDPSession();
  async function play(runs) {
    for (let run = 0; run < runs; run++) {
      await player.page.keyboard.down('KeyD');
      await player.wait(5);
      await player.page.keyboard.up('KeyD');
      while ((await player.screen()) !== 'report') {
        await player.wait((await player.screen()) === 'choice' ? 0.5 : 30);
        await player.key('Digit1');
      }
      await player.click('Play again');
      await player.sees('play');
    }
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { usedSize, backingStorageSize, nodes, jsEventListeners, graphics: await player.page.evaluate('graphics') };
  }
  await player.takeOver(sceneOf(LEVEL_THEN_DEFEAT));
  const before = await play(WARM_UP_RUNS);
  const after = await play(50);
  console.log(before, after);
  expect(JSON.parse(await player.stored('history')).data).toHaveLength(WARM_UP_RUNS + 50);
  // One run's world takes several megabytes of arrays. What is left to grow is the history, and compiled code.
  expect(after.backingStorageSize - before.backingStorageSize).toBeLessThan(500_000);
  expect(after.usedSize - before.usedSize).toBeLessThan(2_000_000);
  expect(after.nodes - before.nodes).toBeLessThan(50);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
  expect(after.graphics).toBe(before.graphics);
});
