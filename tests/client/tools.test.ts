import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, normalizePath } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../lab/browser/launch.ts';
import { ROOT } from '../root.ts';
import { Player } from './player.ts';
import { labReplay, verified } from './session.ts';

const MOTE = normalizePath(join(ROOT, 'content/arena/enemies/mote.json'));
let [browser, server, player, editedMote] = [];

// The development page, served as `npm start` serves it. An edit is made in memory, and the watcher is told of it.
beforeAll(async () => {
  const editor = {
    name: 'editor',
    enforce: 'pre',
    load: (id) => (editedMote && id === `${MOTE}?raw` ? `export default ${JSON.stringify(editedMote)}` : undefined),
  };
  server = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    cacheDir: join(ROOT, 'node_modules/.cache/tools-test'),
    logLevel: 'error',
    plugins: [editor],
    server: { port: 0, host: '127.0.0.1', watch: null },
  });
  [browser] = await Promise.all([launchBrowser(), server.listen()]);
  player = await Player.open(browser, server.resolvedUrls.local[0], { viewport: { width: 900, height: 560 } });
  await player.key('F6');
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function pick(label, option) {
  const select = `.tools select[aria-label="${label}"]`;
  await player.page.waitForSelector(`${select} option:nth-child(2)`);
  expect(await player.page.select(select, option)).toHaveLength(1);
  await player.frames(2, 0);
}

const quads = async () => Number(await player.reading('quads'));

async function stepsIn(seconds) {
  const before = await player.step();
  await player.frames(seconds * 20, 50);
  return (await player.step()) - before;
}

test.each([
  ['arena enemy:dart', 120],
  ['platformer level:first_steps', 60],
])('the keys freeze, step, slow and overlay %s', async (scenario, rate) => {
  await pick('Launch a scenario', scenario);
  await player.key('F3');
  expect(Math.abs((await stepsIn(1)) - rate / 4)).toBeLessThanOrEqual(1);
  await player.key('F3', 'Backquote');
  expect(await stepsIn(1)).toBe(0);
  const frozenAt = await player.step();
  await player.key('Period', 'Period');
  expect(await player.step()).toBe(frozenAt + 2);

  const plain = await quads();
  for (const key of ['F2', 'F4']) {
    await player.key(key);
    expect(await quads(), key).toBeGreaterThan(plain + 8);
    await player.key(key);
    expect(await quads(), key).toBe(plain);
  }
  await player.key('Backquote');
  expect(Math.abs((await stepsIn(0.5)) - rate / 2)).toBeLessThanOrEqual(1);
  expect(player.faults).toEqual([]);
});

test('the panel spawns, inspects, grants and protects, through commands that the lab replays', async () => {
  await pick('Launch a scenario', 'arena enemy:dart');
  await pick('A click inspects', 'enemy:carapace');
  await player.page.mouse.click(200, 400);
  await pick('A click inspects', '');
  await player.page.mouse.click(200, 400);
  await player.frames(1, 0);
  expect(await player.text('.inspector')).toMatch(/^enemy:carapace.*health\n {2}current \d/s);
  await pick('Grant a rank', 'weapon:nova');
  await player.page.click('.tools input');
  await pick('Time scale', '2× speed');
  expect(Math.abs((await stepsIn(0.5)) - 120)).toBeLessThanOrEqual(1);
  await pick('Time scale', '1× speed');
  expect(await player.text('.log')).toMatch(/\d\d:\d\d:\d\d\.\d{3} \[command\] .*weapon:nova/);

  await player.click('Save the replay');
  const file = await player.lastDownload();
  const { inputs } = await verified(file);
  expect(inputs.flatMap(({ command }) => command?.type ?? [])).toEqual(['spawn', 'grant', 'invulnerable']);
  expect(await labReplay(file)).toMatchObject({ code: 0 });
});

test('edited content reloads, and the run goes on under it', async () => {
  await pick('Launch a scenario', 'arena enemy:dart');
  await player.wait(0.5);
  const step = await player.step();
  editedMote = readFileSync(MOTE, 'utf8').replace('"name": "Mote"', '"name": "Speck"');
  server.watcher.emit('change', MOTE);
  await player.sees('pause');
  expect(await player.step()).toBe(step);
  await player.click('Codex');
  expect(await player.text('.tiles')).toContain('Speck');
  expect(player.faults).toEqual([]);
});

test('a broken invariant stops the game at that step, and is named', async () => {
  await player.load();
  await player.key('F6');
  await pick('Launch a scenario', 'platformer level:first_steps');
  await player.page.evaluate(() => {
    client.runs.play.run.context.progress.levelCoins = 999;
  });
  const step = await player.step();
  await player.frames(3);
  await player.sees('crash');
  expect(await player.text('.dialog pre')).toBe(
    `Error: Step ${step + 1} broke the invariant "no coin is collected twice"`,
  );
});
