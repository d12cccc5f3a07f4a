import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../engine/replay/index.ts';
import { botReplay, sceneOf } from './scenes.ts';
import { labReplay, useRelease, verified } from './session.ts';

const open = useRelease();
const FIGHT = {
  startSeconds: 100,
  level: 300,
  invulnerable: true,
  grant: { 'weapon:arc': 3 },
  spawn: { motes: { id: 'enemy:mote', at: [-10, 8], count: 40, within: 6 } },
};

async function fight(player, key, seconds) {
  for (const held of [key, 'ArrowLeft']) await player.page.keyboard.down(held);
  await player.wait(seconds);
  for (const held of [key, 'ArrowLeft']) await player.page.keyboard.up(held);
}

test('a run whose tab is closed midway goes on to the same checksums as one that never stopped', async () => {
  const first = await open();
  await first.takeOver(sceneOf(FIGHT));
  await fight(first, 'KeyW', 8);
  const closedAt = await first.step();
  await first.page.close({ runBeforeUnload: true });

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

test('the viewer pauses, steps, changes speed and seeks both ways, and taking over gives a run that verifies', async () => {
  const file = botReplay(FIGHT, { seconds: 30 });
  const player = await open();
  await player.drop({ 'bot.replay.json': file });
  await player.sees('report');
  await player.click('Watch replay');
  await player.sees('viewer');
  await player.click('Speed');
  const before = await player.step();
  await player.wait(1);
  expect(Math.abs((await player.step()) - before - 240)).toBeLessThanOrEqual(1);
  await player.click('Pause');
  await player.seek(3000);
  await player.seek(1500);
  await player.click('On one step', 'On one step', 'Back one step');
  await player.wait(1);
  expect(await player.step()).toBe(1501);

  await player.click('Take over');
  await fight(player, 'KeyS', 3);
  const mine = await player.endAndExport();
  const { inputs } = await verified(mine);
  expect(inputs.slice(0, 1501)).toEqual(readReplay(file, 'bot').inputs.slice(0, 1501));
  expect(inputs.length).toBeGreaterThan(1800);
  expect(await labReplay(mine)).toMatchObject({ code: 0, status: 'passed' });
  expect(await player.text('.badges')).toContain('Taken over');
});

test('the replay of a run that was just played seeks from the snapshots taken at its choices', async () => {
  const player = await open();
  const shards = { id: 'drop:shard', at: [9, 0], count: 8, power: 4 };
  await player.takeOver(sceneOf({ mode: 'sandbox', spawn: { shards } }));
  await fight(player, 'KeyD', 5);
  while ((await player.screen()) === 'choice') await player.wait(0.5).then(() => player.key('Digit1'));
  await player.wait(1);
  const { inputs } = await verified(await player.endAndExport());
  await player.click('Watch replay');
  await player.sees('viewer');
  await player.click('Pause');
  for (const step of [inputs.length - 5, 3, inputs.length - 2]) {
    await player.seek(step);
    expect(await player.step()).toBe(step);
  }
  await player.click('Take over');
  await fight(player, 'KeyA', 1);
  expect((await verified(await player.endAndExport())).start).toBeUndefined();
});

test('a replay from other rules shows its summary and says so, and a bad file says what is wrong', async () => {
  const file = botReplay(FIGHT, { seconds: 5 });
  const replay = readReplay(file, 'bot');
  const player = await open();
  await player.drop({
    'old.replay.json': writeReplay({
      ...replay,
      contentHash: 'older',
      outcome: { result: '<img src=x>', kills: 4321 },
    }),
  });
  await player.sees('report');
  expect(await player.text('h1')).toBe('<img src=x>');
  expect(await player.text('.pane')).toMatch(/rules have changed.*Kills4,321/);
  await player.click('Back');

  const cases = {
    'is cut short': file.slice(0, 200),
    'is empty': '',
    'is in a newer format': file.replace('"version": 1', '"version": 99'),
    'is a replay of another game': writeReplay({ ...replay, game: 'pong' }),
  };
  for (const [cause, text] of Object.entries(cases)) {
    await player.drop({ 'bad.replay.json': text });
    expect(await player.notice()).toContain(`bad.replay.json ${cause}`);
    await player.click('Dismiss');
  }
});
