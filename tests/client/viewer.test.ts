import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../engine/replay/index.ts';
import { fight } from './hands.ts';
import { botReplay, FIGHT, sceneOf } from './scenes.ts';
import { labReplay, useRelease, verified } from './session.ts';

const open = useRelease();

test('the viewer pauses, steps, changes speed and seeks both ways, and taking over gives a run that verifies', async () => {
  const file = botReplay(FIGHT, { seconds: 30 });
  const player = await open();
  await player.watch(file);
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

/** Makes each look at the clock cost a quarter of a millisecond, so that a frame has time for 200 steps of a seek. */
function withSlowSteps() {
  let spentMs = 0;
  performance.now = () => rig.nowMs + ++spentMs / 4;
}

test('the report of an imported replay gains its build and timeline, unless it does not play as recorded', async () => {
  const file = botReplay(FIGHT, { seconds: 12 });
  const player = await open({ before: withSlowSteps });
  await player.drop({ 'bot.replay.json': file });
  await player.sees('report');
  await player.frames(2);
  expect(await player.text('.pane')).toMatch(/for its details: [1-9]\d%/);
  await player.frames(20);
  expect(await player.text('.panels')).toMatch(/^Timeline.*Build.*Arc.*Damage dealt[A-Z]/);

  const replay = readReplay(file, 'bot');
  await player.click('Back');
  await player.drop({ 'other.replay.json': writeReplay({ ...replay, seed: replay.seed + 1 }) });
  await player.sees('report');
  await player.frames(20);
  expect(await player.text('.pane')).toContain('rules have changed');
  expect(await player.text('.pane')).not.toMatch(/Timeline|%/);
});

test('a far seek shows its progress and can be cancelled, and once the viewer has idled it is quick', async () => {
  const player = await open({ before: withSlowSteps });
  await player.watch(botReplay(FIGHT, { seconds: 62 }));
  await player.click('Pause');
  const before = await player.step();
  await player.seek(7300);
  await player.frames(5);
  expect(await player.text('.timeline')).toMatch(/^Seeking [1-4]\d%$/);
  await player.click('Cancel');
  expect(await player.step()).toBe(before);

  await player.frames(50);
  expect(await player.step()).toBe(before);
  await player.seek(7300);
  expect(await player.step()).toBe(7300);
  await player.click('Take over');
  await fight(player, 'KeyS', 1);
  expect((await verified(await player.endAndExport())).start).toBeUndefined();
});
