import { describe, expect, test } from 'vitest';
import { arenaGameWith, Playtest, typesOf } from '../../../tests/arena.ts';

const body = { radius: 0.5, solid: true, topSpeed: 50 };
const drone = (name, more) => ({ id: `drone:${name}`, name, body, health: 100, ...more });
const shot = (name, hit, options = {}) => ({
  id: `projectile:${name}`,
  name,
  body: { radius: 0.1, launchSpeed: 400, topSpeed: 400 },
  lifetimeSeconds: 1,
  hit,
  behaviours: [{ type: 'shot', ...options }],
});
const status = (kind, strength) => shot(kind, { status: { kind, strength, seconds: 1 } });

const game = arenaGameWith([
  drone('plain'),
  drone('frail', { health: 1 }),
  drone('layered', {
    damageTaken: { fire: 0.5 },
    behaviours: [
      { type: 'guard', arcDegrees: 90 },
      { type: 'shield', capacity: 10, perSecond: 0 },
      { type: 'armour', plating: 20 },
    ],
  }),
  drone('mirror', { behaviours: [{ type: 'guard', arcDegrees: 90, style: 'reflect' }] }),
  drone('vengeful', { health: 1e6, effects: [{ when: 'damaged', do: [{ op: 'damage', damage: 1 }] }] }),
  shot('heavy', { damage: 70, type: 'fire', knockback: 3, status: { kind: 'slow', seconds: 1, strength: 0.5 } }),
  shot('aimed', { damage: 10 }, { aimed: true }),
  shot('piercing', { damage: 10 }, { pierces: 1 }),
  ...[status('burn', 8), status('slow', 0.5), status('mark', 0.5), status('stun', 0)],
]);

const shotFrom = (name, x, more) => ({
  id: `projectile:${name}`,
  at: [x, 0],
  faction: 'friendly',
  facingDegrees: x > 5 ? 180 : 0,
  ...more,
});
const target = (name, x = 5, more = {}) => ({ id: `drone:${name}`, at: [x, 0], facingDegrees: 180, ...more });
const start = (spawn, setup = { ship: null }) => new Playtest({ ...setup, spawn }, { game });
const STAGES = 'evaded blocked reflected absorbed shieldBroken armourBroken afflicted damaged killed'.split(' ');

describe('the damage pipeline', () => {
  test('ignores a hit on its own side', () => {
    const play = start({ a: target('plain'), shot: shotFrom('heavy', 0, { faction: 'hostile' }) });
    expect(typesOf(play.steps(5), ...STAGES)).toEqual([]);
  });

  test('lets a shot fly through an immune ship, before its shield is touched', () => {
    const shots = { shot: shotFrom('heavy', -3, { faction: 'hostile', count: 2 }) };
    const play = start(shots, { ship: 'ship:bastion' });
    expect(typesOf(play.steps(3), 'absorbed', 'damaged', 'ended')).toEqual(['absorbed', 'damaged', 'ended']);
    expect(play.all('projectile')).toHaveLength(1);
  });

  test('blocks from the front before any shield, impulse or status', () => {
    const play = start({ a: target('layered'), shot: shotFrom('heavy', 0) });
    expect(typesOf(play.steps(5), ...STAGES)).toEqual(['blocked']);
    expect(play.one('drone')).toMatchObject({ shield: { charge: 10 }, body: { vx: 0, pace: 1 } });
  });

  test('from behind takes the shield, then armour, then resistance, then health, and then pushes and slows', () => {
    const play = start({ a: target('layered'), shot: shotFrom('heavy', 10) });
    const log = play.steps(5).filter(({ type }) => STAGES.includes(type));
    expect(log.map(({ type, amount = '' }) => `${type} ${amount}`.trim())).toEqual([
      ...['absorbed 10', 'shieldBroken', 'absorbed 20', 'armourBroken'],
      ...['afflicted', 'damaged 20'],
    ]);
    expect(play.one('drone')).toMatchObject({ health: { current: 80 }, body: { vx: -3, pace: 0.5 } });
  });

  test('kills once, and leaves the shots that came too late in flight', () => {
    const play = start({ a: target('frail'), shot: shotFrom('aimed', 3, { count: 3 }) });
    expect(typesOf(play.steps(1), ...STAGES)).toEqual(['damaged', 'killed']);
    expect([play.events('damaged')[0].amount, play.all('projectile').length]).toEqual([1, 2]);
  });

  test('stops effects that answer each other at a bounded depth', () => {
    const spawn = { a: target('vengeful', 5), b: target('vengeful', 20, { faction: 'friendly' }) };
    const play = start(spawn);
    const [a, b] = play.arena.store.living();
    const { hit } = play.arena.book.archetype('projectile:aimed');
    Object.assign(play.arena.hits.add(), { hit, source: b, target: a, faction: 1, amount: 10 });
    expect(typesOf(play.steps(10), 'damaged')).toHaveLength(5);
  });
});

describe('a shot', () => {
  test('that crosses several bodies in one step hits the nearest first, as many as it can pierce', () => {
    const spawn = { a: target('plain', 3), b: target('plain', 1), c: target('plain', 2), s: shotFrom('piercing', 0) };
    const play = start(spawn);
    play.steps(5);
    expect(play.events('damaged').map(({ object }) => object)).toEqual(['drone:plain#2', 'drone:plain#3']);
  });

  test('that was aimed changes owner and side on a mirror, and then hurts the ship', () => {
    const play = start({ a: target('mirror'), shot: shotFrom('aimed', 1) }, {});
    play.until('reflected');
    const owner = play.one('drone').origin.handle;
    expect(play.one('projectile')).toMatchObject({ actor: { faction: 'hostile' }, origin: { owner } });
    expect(play.until('damaged')).toMatchObject({ object: 'ship:vector#1', detail: 'drone:mirror' });
  });

  test('that was not aimed is absorbed by a mirror', () => {
    const play = start({ a: target('mirror'), shot: shotFrom('piercing', 1) });
    expect(typesOf(play.steps(5), 'ended', ...STAGES)).toEqual(['blocked', 'ended']);
  });

  test('is stopped by a thin wall at any speed', () => {
    const play = start({
      a: target('plain', 6),
      shot: shotFrom('piercing', 2.9),
      w: { id: 'structure:wall', at: [4, 0] },
    });
    play.steps(5);
    expect(play.events('damaged').map(({ object }) => object)).toEqual(['structure:wall#3']);
  });
});

describe('a status', () => {
  const afflicted = (kind, count) => {
    const play = start({ a: target('plain'), shot: shotFrom(kind, 3, { count }) });
    play.steps(1);
    return play;
  };

  test('stacks by its own rule: burns add up to three, and of slows and marks the strongest holds', () => {
    const strengths = ['burn', 'slow', 'mark'].map((kind) =>
      [1, 2, 5].map((count) => afflicted(kind, count).one('drone')[kind].strength),
    );
    expect(strengths).toEqual([[8, 16, 24], Array(3).fill(0.5), Array(3).fill(0.5)]);
  });

  test.each(['burn', 'slow', 'mark', 'stun'])('ends on time and leaves nothing: %s', (kind) => {
    const play = afflicted(kind, 1);
    play.steps(119);
    expect(play.one('drone')[kind]).toBeDefined();
    play.steps(1);
    expect(play.one('drone')[kind]).toBeUndefined();
    expect(play.one('drone')).toMatchObject({ body: { pace: 1 }, health: { current: kind === 'burn' ? 92 : 100 } });
  });

  test('does not pass to the next holder of a slot', () => {
    const play = afflicted('slow', 1);
    play.command({ type: 'spawn', ...shotFrom('heavy', 3, { count: 2 }) });
    play.until('killed');
    play.command({ type: 'spawn', ...target('plain', -9) });
    const fresh = start({ a: target('plain', -9) }).one('drone');
    expect(play.one('drone').origin.handle).toMatch(/@0$/);
    expect({ ...play.one('drone'), origin: fresh.origin }).toEqual(fresh);
  });
});
