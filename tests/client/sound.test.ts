import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUSIEST, botReplay } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();
const FIGHT = botReplay({ ...BUSIEST, invulnerable: false, damageTaken: 0.01 }, { afterSeconds: 4, seconds: 2 });
const SKIRMISH = botReplay({ spawn: { motes: { id: 'enemy:mote', at: [7, 0], count: 9, within: 2 } } }, { seconds: 2 });
const JUMPS = readFileSync(new URL('../../replays/platformer/first-steps.replay.json', import.meta.url));

/** Gives the game an offline context that runs on the test's clock. */
function renderOffline() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 22_050 * 3, 22_050);
      rig.audio = this;
      this.bornMs = rig.nowMs;
    }
    get state() {
      return 'running';
    }
    get currentTime() {
      return (rig.nowMs - this.bornMs) / 1000;
    }
  };
}

/** The peak and the loudness of a menu's clicks followed by two seconds of a replay. */
async function listen(player, levels, replay = SKIRMISH) {
  await player.page.evaluate(
    (data) => localStorage.setItem('bullet-heaven:settings', JSON.stringify({ version: 1, data })),
    levels,
  );
  await player.load();
  await player.drop({ 'fight.replay.json': replay });
  await player.sees('report');
  await player.key('KeyZ');
  await player.frames(6);
  await player.click('Watch replay');
  await player.sees('viewer');
  await player.frames(40, 50);
  return player.page.evaluate(async () => {
    const buffer = await rig.audio.startRendering();
    const samples = [...buffer.getChannelData(0), ...buffer.getChannelData(1)];
    return {
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      loudness: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
    };
  });
}

test('the busiest fight is neither silent nor clipped, and each level controls its own sound', async () => {
  const player = await open({ viewport: { width: 480, height: 320 }, before: renderOffline });
  const full = { master: 1, effects: 1, music: 1, ambience: 1, menus: 1 };
  const none = { master: 1, effects: 0, music: 0, ambience: 0, menus: 0 };
  const busiest = await listen(player, full, FIGHT);
  expect(busiest.loudness).toBeGreaterThan(0.05);
  expect(busiest.peak).toBeLessThan(0.95);

  expect((await listen(player, none)).peak).toBe(0);
  for (const bus of ['effects', 'music', 'ambience', 'menus']) {
    const heard = await listen(player, { ...none, [bus]: 1 });
    expect(heard.peak, bus).toBeGreaterThan(0.02);
  }
  expect((await listen(player, { ...none, effects: 1 }, JUMPS)).peak).toBeGreaterThan(0.02);
  const all = await listen(player, full);
  expect((await listen(player, { ...full, master: 0.5 })).loudness / all.loudness).toBeCloseTo(0.25, 1);
  expect((await listen(player, { ...full, muted: true })).peak).toBe(0);
});
