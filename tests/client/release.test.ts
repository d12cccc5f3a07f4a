import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { Sandbox } from '../lab/sandbox.ts';
import { ROOT } from '../root.ts';
import { releaseFile } from './release.ts';
import { EMPTY, LEVEL_THEN_DEFEAT, sceneOf } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();

test('the release is one file under 2 MB, with no cheat tools', async () => {
  const page = readFileSync(await releaseFile());
  expect(page.length).toBeLessThan(2_000_000);
  const tools = readFileSync(join(ROOT, 'game/diagnostics/tools/panel.tsx'), 'utf8');
  for (const words of ['Grant a rank', 'Launch a scenario', 'Development tools']) {
    expect(tools).toContain(words);
    expect(page.includes(words), words).toBe(false);
  }

  const player = await open();
  await player.takeOver(sceneOf(EMPTY));
  const quads = await player.reading('quads');
  const before = await player.step();
  for (const key of ['F2', 'F3', 'F4', 'F6', 'Backquote']) await player.page.keyboard.press(key);
  await player.wait(1);
  expect((await player.step()) - before).toBeGreaterThanOrEqual(119);
  expect(await player.reading('quads')).toBe(quads);
  expect(await player.page.evaluate(() => ['client', 'stage'].filter((name) => name in window))).toEqual([]);
});

test('the release carries the notices of its libraries and its font', async () => {
  const [, notices] = /id="licences">(.*?)<\/script>/s.exec(readFileSync(await releaseFile(), 'utf8'));
  for (const name of ['pixi.js', 'preact', '@preact/signals', 'xstate', '@fontsource-variable/oxanium'])
    expect(notices).toContain(readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8').trim());
});

test('the bullet-heaven command finds the game, or says that it has not been built', () => {
  const sandbox = new Sandbox({ 'package.json': '{ "type": "module" }' }, null);
  cpSync(join(ROOT, 'game/bin.js'), sandbox.path('game/bin.js'));
  symlinkSync(join(ROOT, 'node_modules'), sandbox.path('node_modules'), 'junction');
  const run = () =>
    execFileSync(process.execPath, [sandbox.path('game/bin.js'), '--path'], { encoding: 'utf8', stdio: 'pipe' });
  expect(run).toThrow(/has not been built/);
  sandbox.write('dist/bullet-heaven.html', '');
  expect(run().trim()).toBe(sandbox.path('dist/bullet-heaven.html'));
});

test('axe-core finds no serious violation on any screen, and nothing is wider than a phone', async () => {
  const player = await open({ viewport: { width: 360, height: 740 } });
  await player.page.evaluate(axe.source);
  const seen = new Set();
  async function check(...labels) {
    await player.click(...labels);
    seen.add(await player.screen());
    const found = await player.page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      const { violations } = await axe.run({ resultTypes: ['violations'] });
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      const wide = [...document.querySelectorAll('#ui :is(button, input, h1, p)')].filter(
        (element) => element.getBoundingClientRect().right > innerWidth,
      );
      return [
        ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ...wide.map((element) => `too wide: ${element.outerHTML}`),
      ];
    });
    expect(found, labels.join()).toEqual([]);
  }
  await check();
  await check('Settings');
  await check('Controls');
  await check('Back', 'Codex');
  await check('Back', 'Platformer');
  await check('Back', 'Play');
  await player.takeOver(sceneOf(LEVEL_THEN_DEFEAT));
  await check();
  await player.page.keyboard.down('KeyD');
  await player.wait(5);
  await check();
  await player.key('Escape');
  await check();
  await check('End run', 'Really');
  await player.click('Watch replay');
  await player.sees('viewer');
  await check();
  await check('Back', 'Back', 'History');
  await player.runInPage(() => reportError(new Error('On purpose')));
  await check();
  player.faults.length = 0;
  expect([...seen].sort().join(' ')).toBe(
    'choice codex crash history levels main pause play report settings setup viewer',
  );
});

test('the interface touches the DOM only when a value changes', async () => {
  const player = await open();
  await player.takeOver(sceneOf(EMPTY));
  await player.wait(1);
  const changes = await player.page.evaluate(async () => {
    const records = [];
    new MutationObserver((some) => records.push(...some)).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    await rig.frames(30, 1000 / 120);
    return records.length;
  });
  expect(changes).toBeLessThanOrEqual(1);
});
