import { expect, test } from 'vitest';
import { AIM_STEPS } from '../../engine/core/input.ts';
import { readReplay } from '../../engine/replay/index.ts';
import { HANDS } from './hands.ts';
import { LEVEL_THEN_DEFEAT, sceneOf } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();

test.each(Object.keys(HANDS))('%s alone gets from boot through every screen, a run and its report', async (device) => {
  const touch = device === 'touch';
  const player = await open({ viewport: { width: 740, height: 400, hasTouch: touch, isMobile: touch } });
  const { choose, back, pause, flyRightAndFireUp } = HANDS[device](player);
  async function goes(screen, ...labels) {
    for (const label of labels) await choose(label);
    await player.sees(screen);
  }

  await goes('settings', 'Settings', 'High contrast', 'Sound', 'Mute', 'Controls', 'Assists');
  expect(JSON.parse(await player.stored('settings')).data).toMatchObject({ palette: 'high_contrast', muted: true });
  await back();
  await goes('codex', 'Codex', 'Weapons', 'Mortar');
  expect(await player.text('.entry h2')).toBe('Mortar');
  await back();

  await goes('levels', 'Platformer');
  await goes('play', 'First Steps');
  await flyRightAndFireUp(0.7);
  expect(await player.text('.vitals b')).not.toBe('0');
  await pause();
  await goes('report', 'End run', 'Really');
  await back();

  await goes('setup', 'Play', 'Wisp', 'Easy');
  await goes('play', 'Launch');
  await flyRightAndFireUp(0.5);
  await pause();
  await goes('settings', 'Settings');
  await back();
  await goes('main', 'Save and quit');
  await goes('pause', 'Continue');
  await goes('report', 'End run', 'Really', 'Export replay');
  const { inputs, setup } = readReplay(await player.lastDownload(), 'run');
  expect(setup).toMatchObject({ ship: 'ship:wisp', difficulty: 'easy' });
  expect(inputs).toContainEqual(
    expect.objectContaining({ moveX: 127, moveY: 0, aim: AIM_STEPS / 4, fire: true, dash: true }),
  );

  // A whole run takes minutes, so its level-up and its defeat come from a prepared one.
  await player.drop({ 'scene.replay.json': sceneOf(LEVEL_THEN_DEFEAT) });
  await player.page.waitForFunction(() => document.body.textContent.includes('scene.replay.json'), {
    polling: 'mutation',
  });
  await goes('viewer', 'Watch replay');
  await goes('play', 'Take over');
  await flyRightAndFireUp(3);
  await player.sees('choice');
  while ((await player.screen()) !== 'report') {
    await player.wait(1);
    if ((await player.screen()) === 'choice')
      await player.wait(0.5).then(async () => choose(await player.text('.offer:last-child strong')));
    else await player.wait(60);
  }
  expect(await player.text('h1')).toBe('Defeat');
  await back();
  await goes('history', 'History');
  await goes('report', 'Wisp');
  await goes('viewer', 'Watch replay');
  await back();
  await back();
  await player.sees('history');
  expect(await player.page.evaluate(() => document.documentElement.dataset.device)).toBe(device);
});
