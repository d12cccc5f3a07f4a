import { expect, test } from 'vitest';
import { AIM_STEPS } from '../../engine/core/input.ts';
import { readReplay } from '../../engine/replay/index.ts';
import { withLiveSound } from './player.ts';
import { LEVEL_THEN_DEFEAT, sceneOf } from './scenes.ts';
import { labReplay, useRelease } from './session.ts';

const open = useRelease();

test('keys, mouse and pad play a real run through a level-up, a pause, a defeat and a restart, and the lab verifies it', async () => {
  const player = await open({ before: withLiveSound });
  const { keyboard, mouse } = player.page;
  await player.click('Play', 'Hard');
  await player.page.type('input[type="text"]', 'Janus');
  await player.click('Launch');
  await player.sees('play');
  expect(await player.text('.lessons')).toContain('WASD');

  // It fights by sweeping the mouse round and flying in a square, which takes it over the shards that it makes.
  await mouse.down();
  for (let turn = 0; (await player.screen()) === 'play'; turn++) {
    const key = ['KeyD', 'KeyS', 'KeyA', 'KeyW'][Math.floor(turn / 3) % 4];
    await mouse.move(320 + 100 * Math.cos(turn * 0.9), 180 + 100 * Math.sin(turn * 0.9));
    await keyboard.down(key);
    await player.wait(0.5);
    await keyboard.up(key);
  }
  await mouse.up();
  expect(await player.screen()).toBe('choice');
  const gift = await player.text('.offer strong');
  await player.wait(0.5);
  await player.key('Digit1');

  await player.pad({ axes: [0.9, 0, 0, -1], down: [0] });
  await player.wait(0.3);
  await player.padPress(9);
  expect(await player.screen()).toBe('pause');
  expect(await player.text('.build')).toContain(gift);
  const pausedAt = await player.step();
  await player.wait(1);
  expect(await player.step()).toBe(pausedAt);
  await player.padPress(9);

  while ((await player.screen()) !== 'report') {
    await player.wait(30);
    if ((await player.screen()) === 'choice') await player.wait(0.5).then(() => player.padPress(0));
  }
  expect(await player.text('h1')).toBe('Defeat');
  expect(await player.text('.cause')).toMatch(/Destroyed by [A-Z]/);
  await player.click('Export replay');
  const file = await player.lastDownload();
  const { inputs, pauses, finalChecksum } = readReplay(file, 'run');
  expect(pauses).toEqual([pausedAt]);
  expect(inputs.some(({ dash, fire, aim }) => dash && fire && aim === AIM_STEPS / 4)).toBe(true);
  const result = await labReplay(file);
  expect(result).toMatchObject({ code: 0, status: 'passed', steps: inputs.length });
  expect(result.checksum).toBe(finalChecksum);

  await player.click('Play again');
  await player.sees('play');
  expect(await player.step()).toBeLessThan(5);
  expect(await player.text('.lessons')).toBe('');
});

test('fire that is held or mashed as a reward comes picks nothing', async () => {
  const player = await open();
  const { keyboard, mouse } = player.page;
  await player.takeOver(sceneOf(LEVEL_THEN_DEFEAT));
  await mouse.move(320, 180);
  await mouse.down();
  await keyboard.down('Space');
  await keyboard.down('KeyD');
  await player.wait(5);
  await player.sees('choice');
  const step = await player.step();
  for (let press = 0; press < 8; press++) {
    await player.padPress(0);
    await player.frames(6);
  }
  await player.wait(2);
  await keyboard.down('Space');
  await keyboard.up('Space');
  await mouse.up();
  await player.frames(2);
  expect(await player.step()).toBe(step);

  const offered = await player.text('.offers');
  await player.click('Reroll');
  expect(await player.text('.offers')).not.toBe(offered);
  await player.wait(0.5);
  const banished = await player.text('.offer strong');
  await player.click('Banish', banished);
  expect(await player.text('.offers')).not.toContain(banished);

  await player.key('Escape');
  expect(await player.screen()).toBe('pause');
  await player.key('Escape');
  expect(await player.screen()).toBe('choice');
});
