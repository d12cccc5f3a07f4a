import { expect, test } from 'vitest';
import { AIM_STEPS } from '../../engine/core/input.ts';
import { readReplay } from '../../engine/replay/index.ts';
import { EMPTY, sceneOf } from './scenes.ts';
import { useRelease } from './session.ts';

const open = useRelease();

async function inEmptyArena(options) {
  const player = await open(options);
  await player.takeOver(sceneOf({ ...EMPTY, ...options?.setup }));
  return player;
}

/** Every input of the run. */
const inputsOf = async (player) => readReplay(await player.endAndExport(), 'run').inputs;
const presses = (inputs, button) => inputs.filter((input, step) => input[button] && !inputs[step - 1]?.[button]).length;

test('any refresh rate gives the same steps, and a hidden tab gives none', async () => {
  const player = await inEmptyArena();
  for (const hertz of [30, 60, 144, 240]) {
    const before = await player.step();
    await player.frames(hertz, 1000 / hertz);
    expect(Math.abs((await player.step()) - before - 120), `${hertz} Hz`).toBeLessThanOrEqual(1);
  }

  const before = await player.step();
  const other = await player.page.browserContext().newPage();
  await other.bringToFront();
  await player.page.waitForSelector('[data-screen="pause"]');
  await other.close();
  await player.page.bringToFront();
  await player.frames(1, 600_000);
  expect(await player.step()).toBe(before);
  await player.key('Escape');
  expect((await player.step()) - before).toBeLessThanOrEqual(2);
});

test('a tap within one frame is one press, in a frame of no steps or of several', async () => {
  const player = await inEmptyArena();
  await player.page.keyboard.press('Space');
  await player.frames(1, 0);
  await player.frames(1, 100);
  await player.page.keyboard.press('KeyE');
  await player.page.keyboard.press('KeyE');
  await player.page.mouse.click(500, 100);
  await player.frames(1, 100);
  const inputs = await inputsOf(player);
  expect([presses(inputs, 'dash'), presses(inputs, 'interact'), presses(inputs, 'fire')]).toEqual([1, 2, 1]);
  expect(await player.text('.badges')).toBe('Taken over');
});

test('a pad that is unplugged with its stick held stops the ship, and works again at another index', async () => {
  const player = await inEmptyArena();
  await player.pad({ axes: [1, 0, 0, 0] });
  await player.page.evaluate(() => rig.pads.fill(null));
  await player.frames(1);
  expect(await player.screen()).toBe('pause');
  await player.key('Escape');
  await player.frames(2);
  await player.pad({ index: 2, axes: [0.08, -0.99, 0, 0] });
  await player.pad({ index: 2, axes: [1, -0.9, 0, 0] });
  const moves = (await inputsOf(player)).map(({ moveX, moveY }) => `${moveX},${moveY}`);
  expect(moves.filter((move, step) => move !== moves[step - 1])).toEqual(['0,0', '127,0', '0,0', '10,126', '94,85']);
});

test('a pad that the browser does not know rests still, plays and pauses, and the player is told', async () => {
  const player = await inEmptyArena();
  const report = (axes, down) => player.pad({ mapping: '', buttonCount: 11, axes, down });
  await report([0, 0, -1, 0, 0, -1, 0, 0]);
  expect(await player.notice()).toContain('its layout is a guess');
  await report([0, 0, -1, 0, -1, -1, 1, 0]);
  await report([0, 0, -1, 0, 0, -1, 0, 0], [7]);
  expect(await player.screen()).toBe('pause');
  const inputs = await inputsOf(player);
  expect(inputs.slice(0, -2).some(({ fire, moveX }) => fire || moveX)).toBe(false);
  expect(inputs.at(-1)).toMatchObject({ moveX: 127, fire: true, aim: AIM_STEPS / 4 });
});

test('an AZERTY keyboard plays by the same physical keys, and none sticks when the focus leaves', async () => {
  const player = await inEmptyArena();
  const devtools = await player.page.createCDPSession();
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z', text: 'z' });
  await player.frames(2);
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.sees('pause');
  await player.key('Escape');
  await player.frames(2);
  expect(await player.text('.lessons kbd')).toBe('Z');
  const inputs = await inputsOf(player);
  expect(inputs.some(({ moveY }) => moveY === 127)).toBe(true);
  expect(inputs.at(-1).moveY).toBe(0);
});

test('a key and a pad button can be rebound, and the binding is there after a reload', async () => {
  const player = await open();
  await player.click('Settings', 'Controls', 'Dash or jump, Keyboard and mouse 1');
  await player.key('KeyX');
  await player.click('Ability, Gamepad 1');
  await player.padPress(3);
  await player.click('Fire, Keyboard and mouse 1');
  await player.key('Escape');
  expect(await player.screen()).toBe('settings');
  await player.load();
  await player.takeOver(sceneOf(EMPTY));
  await player.key('Space', 'Space', 'KeyX');
  await player.padPress(3, 5);
  await player.page.mouse.click(500, 100);
  await player.frames(1);
  const inputs = await inputsOf(player);
  expect(['dash', 'ability', 'fire'].map((button) => presses(inputs, button))).toEqual([1, 1, 1]);
});

test('assists aim, fire and slow the game, and mark the run', async () => {
  const settings = { autoAim: true, autoFire: true, gameSpeed: 0.5 };
  const player = await inEmptyArena({
    settings,
    setup: { spawn: { target: { id: 'drone:dummy', at: [0, -8], toughness: 100 } } },
  });
  const before = await player.step();
  await player.wait(1);
  expect(Math.abs((await player.step()) - before - 60)).toBeLessThanOrEqual(1);
  expect((await inputsOf(player)).at(-1)).toMatchObject({ fire: true, aim: (AIM_STEPS * 3) / 4 });
  await player.takeOver(sceneOf(EMPTY));
  await player.endAndExport();
  expect(await player.text('.badges')).toContain('Assisted');
});

test('when the pixel ratio changes in play, the canvas follows and the aim stays under the cursor', async () => {
  const player = await inEmptyArena({ settings: { quality: 'high' } });
  await player.page.setViewport({ width: 800, height: 400, deviceScaleFactor: 1.25 });
  await player.page.mouse.move(400 + 150, 200 - 150);
  await player.frames(2);
  expect(await player.page.$eval('canvas', (canvas) => [canvas.width, canvas.height, canvas.clientWidth])).toEqual([
    1000, 500, 800,
  ]);
  expect((await inputsOf(player)).at(-1).aim).toBe(AIM_STEPS / 8);
});

test('a bound side button stays on the page, and no binding of pause locks the pause menu', async () => {
  const player = await inEmptyArena({
    settings: { keys: { dash: ['Mouse3'] }, pad: { moveDown: [], pause: ['Button13'] } },
  });
  await player.page.evaluate(() =>
    addEventListener('mouseup', (event) => {
      window.wasTaken = event.defaultPrevented;
    }),
  );
  await player.page.mouse.click(500, 100, { button: 'back' });
  await player.frames(1);
  expect(await player.page.evaluate(() => window.wasTaken)).toBe(true);
  await player.padPress(13, 13);
  expect([await player.screen(), await player.focused()]).toEqual(['pause', 'Codex']);
  expect(presses(await inputsOf(player), 'dash')).toBe(1);
});
