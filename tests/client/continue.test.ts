import { expect, test } from 'vitest';
import { fight } from './hands.ts';
import { FIGHT, LEVEL_THEN_DEFEAT, sceneOf } from './scenes.ts';
import { labReplay, useRelease, verified } from './session.ts';

const open = useRelease();

test('a run whose tab is closed midway goes on to the same checksums as one that never stopped', async () => {
  const first = await open();
  await first.takeOver(sceneOf(FIGHT));
  await fight(first, 'KeyW', 8);
  const closedAt = await first.step();
  // A reload fires the same events as closing, without Chromium's half-second limit that a loaded machine can miss.
  await first.load();
  await first.page.close();

  const second = await open({ beside: first });
  await second.click('Continue');
  await second.sees('pause');
  expect(await second.step()).toBe(closedAt);
  await second.key('Escape');
  await fight(second, 'KeyA', 6);
  const file = await second.endAndExport();
  const replay = await verified(file);
  expect(replay.start).toBeUndefined();
  expect(replay.checksums.length).toBeGreaterThanOrEqual(14);
  expect(replay.outcome.kills).toBeGreaterThan(0);
  expect(await labReplay(file)).toMatchObject({ code: 0, status: 'passed', steps: replay.inputs.length });
  expect(await second.text('.panels')).toContain('Arc');
  await second.click('Back');
  expect(await second.text('.menu')).not.toContain('Continue');
});

test('a run is saved at its first choice, in case the browser never lets it save again', async () => {
  const player = await open();
  const isSaved = () => player.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes('suspended')));
  await player.takeOver(sceneOf(LEVEL_THEN_DEFEAT));
  expect(await isSaved()).toBe(false);
  await fight(player, 'KeyD', 5);
  await player.sees('choice');
  expect(await isSaved()).toBe(true);
});

test('under newer rules a suspended run goes on, with a replay that starts from its snapshot', async () => {
  const player = await open();
  await player.takeOver(sceneOf(FIGHT));
  await fight(player, 'KeyW', 3);
  await player.key('Escape');
  await player.click('Save and quit');
  await player.page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace(/(contentHash\\": \\")\w+/g, '$1older'));
  });
  await player.load();
  await player.click('Continue');
  await player.sees('pause');
  await player.key('Escape');
  await fight(player, 'KeyA', 1);
  const replay = await verified(await player.endAndExport());
  expect(replay.start.clock.steps).toBeGreaterThanOrEqual(360);
  expect(replay.inputs.length).toBeLessThan(130);
});
