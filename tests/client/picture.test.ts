import { expect, test } from 'vitest';
import { BUSIEST, botReplay, EMPTY, sceneOf } from './scenes.ts';
import { useRelease, verified } from './session.ts';

const open = useRelease();
const HIGH = { quality: 'high' };

/** How many pixels of a fresh frame are close to the ship's white, to the motes' pink and to a warning's red. */
const countColours = (player) =>
  player.page.evaluate(() => {
    const { data } = rig.pixels();
    const counts = { ship: 0, motes: 0, warning: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
      if (red > 150 && green > 190 && blue > 190) counts.ship++;
      else if (red > 140 && blue > 110 && green < blue - 30) counts.motes++;
      else if (red > 110 && blue < red - 50) counts.warning++;
    }
    return counts;
  });

const THREATS = {
  ...EMPTY,
  spawn: { motes: { id: 'enemy:mote', at: [-14, 0], count: 30, within: 4 }, dart: { id: 'enemy:dart', at: [6, 0] } },
};

async function expectReadable(player) {
  await player.takeOver(sceneOf(THREATS));
  for (let tries = 0; tries < 20 && (await countColours(player)).warning < 80; tries++) await player.wait(0.2);
  const { ship, motes, warning } = await countColours(player);
  expect(ship).toBeGreaterThan(15);
  expect(motes).toBeGreaterThan(100);
  expect(warning).toBeGreaterThan(80);
}

test('a lost context pauses the run, and once it is restored the same picture is back and the run goes on', async () => {
  const player = await open({ settings: HIGH });
  await player.takeOver(sceneOf(THREATS));
  await player.wait(0.5);
  await player.key('Escape');
  const before = await countColours(player);
  await player.page.keyboard.press('Escape');
  const context = (method) =>
    player.page.$eval(
      'canvas',
      (canvas, name) => {
        rig.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        rig.loser[`${name}Context`]();
        return new Promise((resolve) =>
          canvas.addEventListener(name === 'lose' ? 'webglcontextlost' : 'webglcontextrestored', () => resolve()),
        );
      },
      method,
    );
  await context('lose');
  await player.sees('pause');
  expect(await player.notice()).toContain('graphics were reset');
  await context('restore');
  expect(await countColours(player)).toEqual(before);
  expect(before.motes).toBeGreaterThan(100);
  await player.key('Escape');
  await player.wait(0.5);
  expect((await verified(await player.endAndExport())).inputs.length).toBeGreaterThan(120);
});

test.each(['uPlaces', 'uTexel', 'uAtlas'])(
  'when the shader with %s fails, the picture is plain and readable',
  async (word) => {
    const player = await open({
      before: (broken) => {
        const { shaderSource } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
          shaderSource.call(this, shader, source.includes(broken) ? `${source} nonsense` : source);
        };
      },
      beforeWith: word,
    });
    expect(await player.notice()).toContain('A shader failed');
    await expectReadable(player);
  },
);

test('with no WebGL at all the player is told, and can still play', async () => {
  const player = await open({
    before: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      };
    },
  });
  expect(await player.notice()).toContain('WebGL is not available');
  await expectReadable(player);
});

test('reduced effects follow the system, and hide nothing that the player needs', async () => {
  const player = await open({ settings: HIGH });
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await player.page.waitForSelector('html[data-calm="true"]');
  await expectReadable(player);
});

test('draw calls do not grow with the crowd, and quality steps down when frames run long', async () => {
  const player = await open();
  await player.takeOver(sceneOf(EMPTY));
  const alone = await player.reading('draw calls');
  await player.takeOver(sceneOf(BUSIEST));
  await player.frames(30);
  expect(Number(await player.reading('quads'))).toBeGreaterThan(500);
  expect(await player.reading('draw calls')).toBe(alone);
  await player.takeOver(sceneOf(EMPTY));
  expect(await player.reading('quality')).toBe('high');
  await player.frames(100, 30);
  expect(await player.reading('quality')).toBe('medium');
  await player.frames(40, 100);
  expect(await player.reading('quality')).toBe('low');
});

/** The most flashes in any second. As in WCAG 2, a flash is a pair of opposite changes of a tenth of full luminance. */
function mostFlashes(luminances, framesPerSecond) {
  const changes = [];
  let [low, high, way] = [luminances[0], luminances[0], 0];
  for (const [frame, luminance] of luminances.entries()) {
    [low, high] = [Math.min(low, luminance), Math.max(high, luminance)];
    const turned = way <= 0 && luminance - low >= 0.1 ? 1 : way >= 0 && high - luminance >= 0.1 ? -1 : 0;
    if (turned === 0) continue;
    changes.push(frame);
    [low, high, way] = [luminance, luminance, turned];
  }
  return (
    Math.max(
      0,
      ...changes.map((from) => changes.filter((frame) => frame >= from && frame < from + framesPerSecond).length),
    ) / 2
  );
}

test('no part of the busiest fight flashes more than three times a second', async () => {
  const strobe = Array.from({ length: 60 }, (_, frame) => (frame % 6 < 3 ? 0 : 0.15));
  expect(mostFlashes(strobe, 30)).toBe(5);

  const player = await open({
    viewport: { width: 384, height: 216 },
    settings: { ...HIGH, shake: 1, damageNumbers: true },
  });
  await player.watch(
    botReplay({ ...BUSIEST, invulnerable: false, damageTaken: 0.01 }, { afterSeconds: 4, seconds: 3 }),
  );
  // WCAG counts a flash that covers a quarter of a ninth of the screen, so each region is a sixth of it each way.
  const regions = await player.page.evaluate(() => {
    const linear = Array.from({ length: 256 }, (_, value) => (value / 255) ** 2.2);
    const series = Array.from({ length: 36 }, () => []);
    for (let frame = 0; frame < 80; frame++) {
      rig.frame(1000 / 30, false);
      const { data, width, height } = rig.pixels();
      const sums = new Array(36).fill(0);
      for (let at = 0; at < width * height; at++) {
        const region = Math.floor((6 * Math.floor(at / width)) / height) * 6 + Math.floor((6 * (at % width)) / width);
        sums[region] +=
          0.2126 * linear[data[4 * at]] + 0.7152 * linear[data[4 * at + 1]] + 0.0722 * linear[data[4 * at + 2]];
      }
      for (const [region, sum] of sums.entries()) series[region].push((36 * sum) / (width * height));
    }
    return series;
  });
  expect(Math.max(...regions.flat())).toBeGreaterThan(0.05);
  expect(Math.max(...regions.map((series) => mostFlashes(series, 30)))).toBeLessThanOrEqual(3);
});
