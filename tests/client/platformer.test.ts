import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReplay } from '../../engine/replay/index.ts';
import { ROOT } from '../root.ts';
import { jsonMap, SPAWN } from '../tiled-maps.ts';
import { labReplay, useRelease } from './session.ts';

const open = useRelease();
const levelFile = (name) => readFileSync(join(ROOT, 'content/platformer/levels', name));
const { inputs } = readReplay(
  readFileSync(join(ROOT, 'replays/platformer/all-levels.replay.json'), 'utf8'),
  'all levels',
);

/** Long enough for the sparks of the first landing, whose number is random, to die. */
const STANDING = new Array(80).fill({ moveX: 0, dash: false });

/** Does with a pad, one step a frame, what a replay did. */
const playWithPad = (player, steps, speed = 1) =>
  player.page.evaluate(
    async (all, frameMs) => {
      for (const { moveX, dash } of all) {
        const buttons = [{ pressed: dash, value: Number(dash) }];
        rig.pads[0] = { connected: true, mapping: 'standard', axes: [moveX / 127, 0, 0, 0], buttons };
        rig.frame(frameMs, false);
      }
      await rig.settle();
    },
    steps,
    1000 / 60 / speed + 1e-6,
  );

/** Starts a run without letting a frame pass, so that the first step is the pad's. */
async function start(player, label) {
  await (await player.button(label)).evaluate((button) => button.click());
  await player.page.waitForSelector('[data-screen="play"]');
}

test('a pad plays all five levels to a report, and the best run comes back as a ghost', async () => {
  const player = await open({ settings: { moveDeadZone: 0, quality: 'high' } });
  await player.click('Platformer');
  await start(player, 'First Steps');
  await playWithPad(player, STANDING);
  const alone = Number(await player.reading('quads'));
  await player.endAndExport();
  await player.click('Back', 'Platformer');

  await start(player, 'Play all 5');
  await playWithPad(player, inputs);
  await player.wait(1);
  await player.sees('report');
  expect(await player.text('h1')).toBe('Complete');
  expect(await player.text('.facts')).toMatch(/Levels5.*Coins(\d+) \/ \1Deaths0/);
  expect(await player.text('.sources')).toMatch(/First Steps.*The Spire/);
  await player.click('Export replay');
  expect(await labReplay(await player.lastDownload())).toMatchObject({ code: 0, steps: inputs.length });

  await player.page.evaluate(() => rig.pads.fill(null));
  await player.load();
  await player.click('Platformer');
  expect(await player.text('.course .reading')).toMatch(/^0:\d\d\.\d\d$/);
  await start(player, 'First Steps');
  await playWithPad(player, STANDING);
  expect(Number(await player.reading('quads'))).toBe(alone + 1);
});

test('a level that is finished at a slowed game speed leaves no ghost', async () => {
  const player = await open({ settings: { moveDeadZone: 0, gameSpeed: 0.5 } });
  await player.click('Platformer');
  await start(player, 'First Steps');
  await playWithPad(player, inputs.slice(0, 1200), 0.5);
  await player.sees('report');
  expect([await player.text('h1'), await player.text('.badges')]).toEqual(['Complete', 'Personal bestAssisted']);
  expect(await player.stored('ghosts')).toBeNull();
});

test('keys play all five levels too, with the up arrow to jump', async () => {
  const player = await open();
  await player.click('Platformer');
  await start(player, 'Play all 5');
  await player.page.evaluate(async (all) => {
    const held = {};
    for (const { moveX, dash } of all) {
      for (const [code, down] of Object.entries({ KeyA: moveX < 0, KeyD: moveX > 0, ArrowUp: dash, KeyS: true })) {
        if (down !== held[code]) dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
        held[code] = down;
      }
      rig.frame(1000 / 60 + 1e-6, false);
    }
  }, inputs);
  await player.wait(1);
  await player.sees('report');
  expect(await player.text('.facts')).toMatch(/Levels5.*Coins(\d+) \/ \1Deaths0/);
});

test('a dropped map plays at once, with its image or as blocks, and a bad one is named while the game carries on', async () => {
  const player = await open();
  const map = { 'Grotte é.tmx': levelFile('first-steps.tmx'), 'tiles.tsj': levelFile('tiles.tsj') };
  await player.drop({ ...map, 'tiles.png': levelFile('tiles.png') });
  await player.sees('play');
  const withImage = Number(await player.reading('quads'));
  await player.key('Escape');
  await player.drop({ ...map, 'tiles.png': 'not an image' });
  await player.sees('play');
  expect(await player.notice()).toContain('tiles.png: it is not an image');
  expect(Number(await player.reading('quads'))).toBeGreaterThan(withImage + 50);

  const text = levelFile('first-steps.tmx').toString();
  const refusals = [
    [{ 'lone.tmx': text }, /lone\.tmx.*tiles\.tsj|tiles\.tsj.*lone\.tmx/],
    [{ ...map, 'Grotte é.tmx': text.replace('orthogonal', 'isometric') }, /Grotte é\.tmx: .*isometric/],
    [{ ...map, 'Grotte é.tmx': text.replace('width="84"', 'width="84000"') }, /Grotte é\.tmx: .*limit/],
    [{ 'cut.tmj': '{"layers": [' }, /cut\.tmj: /],
    [{ 'tiles.tsj': levelFile('tiles.tsj') }, /tiles\.tsj: drop it together with its map/],
  ];
  for (const [files, message] of refusals) {
    await player.drop(files);
    await expect.poll(() => player.text('.notices p:last-child'), { timeout: 90_000 }).toMatch(message);
  }

  await player.page.keyboard.down('ArrowRight');
  await player.wait(0.7);
  expect(await player.text('.vitals b')).not.toBe('0');
  expect(await labReplay(await player.endAndExport())).toMatchObject({ code: 0 });
});

test('a dropped map keeps its images when the page is closed, and another map does not borrow them', async () => {
  const player = await open();
  const quads = async () => player.frames(1, 0).then(async () => Number(await player.reading('quads')));
  const map = { 'art.tmx': levelFile('first-steps.tmx'), 'tiles.tsj': levelFile('tiles.tsj') };
  await player.drop({ ...map, 'tiles.png': levelFile('tiles.png') });
  await player.sees('play');
  const withImage = await quads();
  await player.key('Escape');
  await player.drop({ 'bare.tmx': map['art.tmx'], 'tiles.tsj': map['tiles.tsj'] });
  await player.sees('play');
  await player.load();
  await player.click('History', 'Continueart');
  await player.sees('pause');
  await expect.poll(quads, { timeout: 30_000 }).toBeLessThan(withImage + 20);
  await player.click('Save and quit', 'History', 'Continuebare');
  await player.sees('pause');
  expect(await quads()).toBeGreaterThan(withImage + 50);
});

test('every warning about a dropped map can be read, until a mended map takes its place', async () => {
  const player = await open();
  const types = Array.from({ length: 12 }, (_, index) => `Thing${index}`);
  await player.drop({ 'cave.tmj': jsonMap({ objects: [SPAWN, ...types.map((type) => ({ type }))] }) });
  await player.sees('play');
  expect(await player.notice()).toMatch(/^cave\.tmj .*Thing0.*Thing1.*Pause to read the other 11\.$/);
  await player.key('Escape');
  expect(await player.notice()).toMatch(new RegExp(`${types.join('.*')}.*no Goal`));
  await player.drop({ 'cave.tmj': jsonMap({ objects: [SPAWN, { type: 'Goal', x: 99 }] }) });
  await player.sees('play');
  expect(await player.text('.notices')).toBe('');
});
