import { expect, test } from 'vitest';
import { arenaGameWith, Playtest } from '../../../tests/arena.ts';

const loose = (id, body, more) => ({ id, name: 'Loose', body: { radius: 0.3, topSpeed: 400, ...body }, ...more });
const game = arenaGameWith([
  loose('drone:light', { mass: 1, solid: true }),
  loose('drone:heavy', { mass: 4, solid: true }),
  loose('drone:stubborn', { mass: 1, resistance: 0.75, solid: true }),
  loose('drone:aloof', { ignores: ['gravity', 'wave'] }),
  loose('drone:anchored', { solid: true }, { health: 10, behaviours: [{ type: 'anchor' }] }),
  loose('drone:steering', {}, { behaviours: [{ type: 'seek', speed: 3, response: 6 }] }),
  loose('projectile:idle', { mass: 0.5 }, { faction: 'friendly', behaviours: [{ type: 'shot' }] }),
  loose('familiar:idle', { mass: 2 }, { faction: 'friendly' }),
  {
    id: 'environment:eye',
    name: 'Eye',
    faction: 'environment',
    behaviours: [{ type: 'field', kind: 'gravity', reach: 20, core: 2, pull: 120, swirl: 60 }],
  },
  {
    id: 'environment:wave',
    name: 'Wave',
    faction: 'environment',
    behaviours: [{ type: 'front', shape: 'line', speed: 20, reach: 10, impulse: 24 }],
  },
]);

function velocityAfterAStep(id, withField = true) {
  const spawn = { body: { id, at: [10, 0] }, ...(withField && { eye: { id: 'environment:eye' } }) };
  const play = new Playtest({ spawn, at: [-40, 0] }, { game });
  play.steps(1);
  return [play.one(id).body.vx, play.one(id).body.vy];
}

test.each([
  ['drone:light', 1],
  ['drone:heavy', 1 / 4],
  ['drone:stubborn', 1 / 4],
  ['projectile:idle', 2],
  ['familiar:idle', 1 / 2],
  ['drone:aloof', 0],
  ['drone:anchored', 0],
])('a spiral pulls and swirls %s by its mass and resistance', (id, share) => {
  // At half the reach the falloff is 3/4, and a step is 1/120 s.
  expect(velocityAfterAStep(id)).toEqual([expect.closeTo(-0.75 * share, 9), expect.closeTo(0.375 * share, 9)]);
});

test('steering adds to an outside force and does not replace it', () => {
  const [steered] = velocityAfterAStep('drone:steering', false);
  expect(steered).toBeLessThan(0);
  expect(velocityAfterAStep('drone:steering')[0]).toBeCloseTo(steered - 0.75, 9);
});

test('each of two waves pushes every kind of body once, though some outrun it, and an anchored one holds', () => {
  const kinds = ['drone:light', 'drone:heavy', 'projectile:idle', 'familiar:idle', 'drop:repair'];
  const ids = [...kinds, 'drone:anchored', 'drone:aloof'];
  const spawn = Object.fromEntries(ids.map((id, index) => [id, { id, at: [-5, 3 + 2 * index] }]));
  const waves = { id: 'environment:wave', facingDegrees: 0, count: 2 };
  const play = new Playtest({ at: [-5, 0], size: [400, 80], spawn: { ...spawn, waves } }, { game });
  play.seconds(1.5);
  const pushed = play.events('pushed').map(({ object }) => object.split('#')[0]);
  expect(pushed.sort()).toEqual([...kinds, ...kinds, 'ship:vector', 'ship:vector'].sort());
  const speeds = ['drone:light', 'drone:heavy', 'projectile:idle'].map((id) => play.one(id).body.vx);
  expect(speeds).toEqual([48, 12, 96].map((speed) => expect.closeTo(speed, 9)));
  expect(play.one('drone:anchored').transform.x).toBe(-5);
  expect(play.all('').filter(({ swept }) => swept)).toEqual([]);
});
