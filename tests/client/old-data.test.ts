import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definePlatformer, loadPlatformerContent } from '../../engine/platformer/index.ts';
import { Recorder, writeReplay } from '../../engine/replay/index.ts';
import { readContentFiles } from '../content.ts';
import { CELLS, jsonMap, read } from '../tiled-maps.ts';
import { damaged } from './damage.ts';
import { botReplay } from './scenes.ts';
import { useRelease, verified } from './session.ts';
import { STORED, STORED_IMAGES, STORED_REPLAY } from './stored.ts';

const open = useRelease();

function storeAll(entries) {
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
}

function shelve(id, text) {
  const opening = indexedDB.open('bullet-heaven');
  opening.onupgradeneeded = () => opening.result.createObjectStore('replays').put(text, id);
  return new Promise((resolve) => opening.addEventListener('success', () => resolve()));
}

test('what the first release stored still opens: its runs go on, and its history has its report and replay', async () => {
  const player = await open({ before: storeAll, beforeWith: STORED });
  const [past] = JSON.parse(STORED['bullet-heaven:history']).data;
  await player.page.evaluate(shelve, past.id, STORED_REPLAY);
  await player.click('History', 'Defeat');
  await player.sees('report');
  expect(await player.text('.pane')).toMatch(/Destroyed by [A-Z].*Timeline.*Damage dealt[A-Z]/);
  await player.click('Export replay');
  expect(await player.lastDownload()).toBe(STORED_REPLAY);

  await player.click('Back', 'ContinueBastion');
  await player.sees('pause');
  expect(await player.text('.build')).toMatch(/Bastion.*Scatter/);
  await player.key('Escape');
  await player.wait(1);
  const { outcome } = await verified(await player.endAndExport());
  expect(outcome.seconds).toBeGreaterThan(40);
  expect(outcome.kills).toBeGreaterThan(10);

  await player.click('Back', 'History', 'ContinuePlatformer');
  await player.sees('pause');
  expect(await player.text('.pane')).toMatch(/Levels1.*First Steps/);
  expect(await player.text('.notices')).toBe('');
});

function shelveImages({ files, ...set }, count) {
  const blobs = files.map(([key, data]) => [
    key,
    new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]),
  ]);
  const opening = indexedDB.open('bullet-heaven-images');
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('sets');
    for (let index = 0; index < count; index++) store.put({ ...set, droppedAt: index, files: blobs }, `set${index}`);
  };
  return new Promise((resolve) => opening.addEventListener('success', () => resolve()));
}

test('the first release’s level images still draw, and past their limit the oldest set goes', async () => {
  const game = definePlatformer(loadPlatformerContent(readContentFiles('platformer')));
  const player = await open();
  await player.page.evaluate(shelveImages, STORED_IMAGES, 20);
  await player.drop({ 'cave.tmj': jsonMap(), 'rock.png': Buffer.from(STORED_IMAGES.files[0][1], 'base64') });
  await player.sees('play');
  const quads = async () => player.frames(1, 0).then(async () => Number(await player.reading('quads')));
  async function watchWith(images) {
    const header = {
      game: 'platformer',
      stepsPerSecond: 60,
      seed: 1,
      setup: { custom: read(jsonMap()).level, images },
    };
    await player.watch(writeReplay(new Recorder(game.create(header), header).toReplay()));
  }
  await watchWith('set0');
  const asBlocks = await quads();
  await watchWith('set1');
  await expect.poll(quads, { timeout: 30_000 }).toBe(asBlocks - CELLS.filter(Boolean).length);
});

/** Presses a button if it is there, without the cost of real input. */
async function press(player, label) {
  await player.page.evaluate(async (wanted) => {
    [...document.querySelectorAll('.screen button')].find((button) => button.textContent.includes(wanted))?.click();
    await rig.frames(2, 50);
  }, label);
}

test('a damaged replay file is refused by name, or else plays and can be taken over', async () => {
  const file = botReplay(
    { spawn: { motes: { id: 'enemy:mote', at: [9, 0], count: 2 } } },
    { afterSeconds: 1, seconds: 1 },
  );
  const player = await open({ viewport: { width: 320, height: 240 } });
  const endings = new Set();
  for (const [index, text] of fc.sample(damaged(file), { seed: 5, numRuns: 24 }).entries()) {
    const name = `file ${index}.json`;
    await player.drop({ [name]: text });
    await player.page.waitForFunction(
      (wanted) => document.body.textContent.includes(wanted),
      { polling: 'mutation' },
      name,
    );
    const isRefused = (await player.text('.notices')).includes(name);
    if (!isRefused) for (const label of ['Watch replay', 'Take over', 'Play again']) await press(player, label);
    endings.add(isRefused ? 'refused' : await player.screen());
    expect(player.faults, text).toEqual([]);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['refused', 'play']));
});

test('damaged runs and history, once opened, never crash the game', async () => {
  const player = await open({ viewport: { width: 320, height: 240 } });
  const screens = new Set();
  for (const [key, label] of [
    ['bullet-heaven:suspended/arena', 'Continue'],
    ['bullet-heaven:history', 'Vector'],
  ]) {
    for (const text of fc.sample(damaged(STORED[key]), { seed: 5, numRuns: 12 })) {
      await player.page.evaluate(
        (...entry) => {
          localStorage.clear();
          localStorage.setItem(...entry);
          dispatchEvent(new Event('storage'));
        },
        key,
        text,
      );
      for (const button of ['History', label, 'Resume']) await press(player, button);
      screens.add(await player.screen());
      await player.page.evaluate(() => dispatchEvent(new Event('blur')));
      await player.frames(1);
      for (const button of ['Save and quit', 'Back', 'Back']) await press(player, button);
      expect(player.faults, text).toEqual([]);
    }
  }
  expect([...screens]).toEqual(expect.arrayContaining(['history', 'play', 'report']));
});

test('too many files, or too large a one, are refused by their limit', async () => {
  const player = await open();
  const drop = (count, megabytes) =>
    player.page.evaluate(
      (length, bytes) => {
        const dataTransfer = new DataTransfer();
        const blob = new Blob(new Array(bytes).fill(new Blob([new Uint8Array(1e6)])));
        for (let index = 0; index < length; index++) dataTransfer.items.add(new File([blob], `${index}.tmx`));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      count,
      megabytes,
    );
  await drop(601, 0);
  await drop(1, 49);
  await drop(5, 41);
  await player.frames(1);
  expect(await player.notice()).toMatch(/limit of 600 files.*0\.tmx: .*limit of 48 MB.*limit of 200 MB/);
});
