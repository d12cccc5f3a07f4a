import { expect, test } from 'vitest';
import { Camera } from './camera.ts';
import { Viewport } from './viewport.ts';

const cameraWith = (settings = {}) =>
  new Camera({
    width: 100,
    height: 50,
    deadZoneWidth: 0,
    deadZoneHeight: 0,
    smoothingSeconds: 0,
    margin: 0,
    ...settings,
  });

function follow(camera, x, y, seconds = 1) {
  camera.offer(x, y);
  camera.follow(seconds);
  return [camera.pose.x, camera.pose.y];
}

test('the camera moves only enough to keep its target in the dead zone', () => {
  const camera = cameraWith({ deadZoneWidth: 20, deadZoneHeight: 10 });
  expect(follow(camera, 10, -5)).toEqual([0, 0]);
  expect(follow(camera, 13, -9)).toEqual([3, -4]);
});

test('smoothing covers the same ground at any frame rate', () => {
  for (const rate of [30, 60, 240]) {
    const camera = cameraWith({ smoothingSeconds: 0.5 });
    for (let frame = 0; frame < rate; frame++) follow(camera, 100, 0, 1 / rate);
    expect(camera.pose.x).toBeCloseTo(100 * (1 - Math.exp(-2)), 9);
  }
});

test('the highest priority wins, then the first offered, and an offer lasts one move', () => {
  const camera = cameraWith();
  for (const [x, priority] of [
    [1, 0],
    [2, 5],
    [3, 5],
    [4, 1],
  ])
    camera.offer(x, 0, priority);
  camera.snap();
  expect(camera.pose).toMatchObject({ x: 2, previousX: 2 });
  expect(follow(camera, 9, 0)).toEqual([9, 0]);
});

test('the view passes its bounds by the margin at most, and centres on bounds that are smaller than it', () => {
  const camera = cameraWith({ margin: 5 });
  Object.assign(camera.bounds, { minX: 0, maxX: 400, minY: 0, maxY: 30 });
  expect(follow(camera, -99, 99)).toEqual([45, 15]);
  expect(follow(camera, 999, -99)).toEqual([355, 15]);
});

test.each([true, false])('world and screen convert both ways (y up: %s)', (yUp) => {
  const camera = cameraWith();
  follow(camera, 20, 40);
  const view = new Viewport({ yUp });
  view.frame(camera, 800, 600, 0.5);
  expect([view.toScreenX(15), view.toScreenY(25)]).toEqual([440, yUp ? 260 : 340]);
  expect([view.toWorldX(440), view.toWorldY(yUp ? 260 : 340)]).toEqual([15, 25]);
});

test('culling keeps whatever touches the screen', () => {
  const view = new Viewport({ yUp: false });
  view.frame(cameraWith(), 800, 600);
  expect([view.sees(52, 0, 3), view.sees(54, 0, 3), view.sees(0, -40, 3), view.sees(0, -41, 3)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
