import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sandbox } from '../lab/sandbox.ts';
import { releaseFile } from './release.ts';
import { labReplay, useRelease, verified } from './session.ts';

const open = useRelease();

test('a thrown error gives a report that holds nothing personal, and whose replay reaches the same step in the lab', async () => {
  const player = await open();
  await player.launch();
  await player.page.keyboard.down('ArrowUp');
  await player.wait(4);
  await player.runInPage(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error('The <b>driver</b> gave up');
    };
  });
  await player.frames(3);
  await player.sees('crash');
  expect(await player.text('pre')).toBe('Error: The <b>driver</b> gave up');
  expect(player.faults.splice(0)).toHaveLength(1);

  // A pad works this screen too.
  expect(await player.focused()).toBe('Save report');
  await player.padPress(0);
  const file = await player.lastDownload();
  const { crash } = JSON.parse(file);
  expect(crash).toMatchObject({
    version: '0.1.0',
    game: 'arena',
    seed: expect.any(Number),
    encounter: expect.stringMatching(/^encounter:/),
  });
  expect(crash.platform).toContain('Chrome');
  expect(crash.entities['ship:vector']).toBe(1);
  expect(crash.recentEvents).toContainEqual(expect.objectContaining({ type: 'fired', step: expect.any(Number) }));
  expect(crash.stack).toContain('.html:');
  expect(file).not.toMatch(/file:|node_modules/);
  expect(crash.step).toBeGreaterThan(480);
  await verified(file);
  expect(await labReplay(file)).toMatchObject({ code: 0, steps: crash.step });
});

test('broken content stops at boot, with each problem and its file', async () => {
  const sandbox = new Sandbox({}, null);
  const page = readFileSync(await releaseFile(), 'utf8');
  writeFileSync(
    sandbox.path('game.html'),
    page.replace('"shape": "shape:enemy/dart"', '"shape": "shape:enemy/dert"').replace('"#d9fcff"', '"white"'),
  );
  const player = await open({ file: sandbox.path('game.html'), screen: 'broken' });
  expect(await player.text('pre')).toMatch(
    /content\/arena\/.*Did you mean "shape:enemy\/dart".*content\/client\/palettes\.json:\d+/s,
  );
});
