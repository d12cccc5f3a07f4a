import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUSIEST, botReplay } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();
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
async function listen(settings, replay = SKIRMISH) {
  const player = await open({ viewport: { width: 480, height: 320 }, before: renderOffline, settings });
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

const FULL = { master: 1, effects: 1, music: 1, ambience: 1, menus: 1 };
const NONE = { master: 1, effects: 0, music: 0, ambience: 0, menus: 0 };

test('the busiest fight is neither silent nor clipped', async () => {
  const fight = { ...BUSIEST, invulnerable: false, damageTaken: 0.01 };
  const { loudness, peak } = await listen(FULL, botReplay(fight, { afterSeconds: 4, seconds: 2 }));
  expect(loudness).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.95);
});

test.each(['effects', 'music', 'ambience', 'menus'])('the level of %s alone makes it heard', async (bus) => {
  expect((await listen({ ...NONE, [bus]: 1 })).peak).toBeGreaterThan(0.02);
});

test('with those four levels down, or with mute, there is silence', async () => {
  expect((await listen(NONE)).peak).toBe(0);
  expect((await listen({ ...FULL, muted: true })).peak).toBe(0);
});

test('the overall level scales everything', async () => {
  const [half, whole] = [await listen({ ...FULL, master: 0.5 }), await listen(FULL)];
  expect(half.loudness / whole.loudness).toBeCloseTo(0.25, 1);
});

test('the platformer has its own effects', async () => {
  expect((await listen({ ...NONE, effects: 1 }, JUMPS)).peak).toBeGreaterThan(0.02);
});
