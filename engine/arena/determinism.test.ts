import { expect, test } from 'vitest';
import { LATE_PLAY } from '../../scenarios/arena/benchmarks.ts';
import { arenaGame, arenaGameWith, Playtest } from '../../tests/arena.ts';
import { createBot } from './bot/bot.ts';

const BUSY = { ...LATE_PLAY, level: 3, spawn: { ...LATE_PLAY.spawn, crowd: { ...LATE_PLAY.spawn.crowd, count: 150 } } };

function botPlay(seed, steps) {
  const run = arenaGame.create({ seed, setup: BUSY });
  const bot = createBot(run.context, { seed, skill: 1 });
  const history = [];
  for (let step = 0; step < steps; step++) {
    const snapshot = step % 97 === 0 || run.world.flow.reward ? run.snapshot() : undefined;
    const input = bot();
    run.step(input);
    history.push({ snapshot, input, checksum: run.checksum() });
  }
  return history;
}

const checksumsOf = (run, history) => history.map(({ input }) => [run.step(input), run.checksum()][1]);
const recorded = (history) => history.map(({ checksum }) => checksum);
const history = botPlay(5, 1200);

test('worlds that step side by side do not affect each other, and another seed gives another run', () => {
  const [same, other] = [5, 6].map((seed) => arenaGame.create({ seed, setup: BUSY }));
  const pairs = history.map((entry) => [...checksumsOf(other, [entry]), ...checksumsOf(same, [entry])]);
  expect(pairs.map(([, checksum]) => checksum)).toEqual(recorded(history));
  expect(pairs.filter(([a, b]) => a === b)).toEqual([]);
});

test('a snapshot from the middle of a fight or a choice has the same future', () => {
  expect(history.some(({ snapshot }) => snapshot?.flow.phase === 'reward')).toBe(true);
  const run = arenaGame.create({ seed: 5, setup: BUSY });
  for (const [step, { snapshot }] of [...history.entries()].reverse()) {
    if (!snapshot) continue;
    run.restore(snapshot);
    const future = history.slice(step, step + 150);
    expect(checksumsOf(run, future), `from step ${step}`).toEqual(recorded(future));
  }
});

test('content that a run does not use changes none of its checksums', () => {
  const game = arenaGameWith([{ id: 'drone:aaa', name: 'First in every list' }]);
  expect(checksumsOf(game.create({ seed: 5, setup: BUSY }), history)).toEqual(recorded(history));
});

test('of two targets at the same distance, the same one is chosen after a restore', () => {
  const spawn = { a: { id: 'drone:dummy', at: [0, 5] }, b: { id: 'drone:dummy', at: [0, -5] } };
  const [plain, restored] = [0, 1].map(() => new Playtest({ spawn, grant: { 'weapon:arc': 1 } }));
  const { entities, ...records } = plain.run.snapshot();
  restored.run.restore({ ...records, entities: Object.fromEntries(Object.entries(entities).reverse()) });
  expect([plain, restored].map((play) => play.until('arced').object)).toEqual(['drone:dummy#2', 'drone:dummy#2']);
});

test('no timer runs during a pause or a choice', () => {
  const timeline = (interrupts) => {
    const play = new Playtest({ spawn: { dart: { id: 'enemy:dart', at: [0, 9] } }, invulnerable: true });
    play.steps(10, { fire: true, dash: true });
    play.command({ type: 'experience', points: 15 });
    expect(play.phase).toBe('upgrade');
    if (interrupts) {
      const checksum = play.run.checksum();
      play.run.pause();
      expect(() => play.steps(1)).toThrow('paused');
      play.run.resume();
      expect([play.phase, play.run.checksum()]).toEqual(['upgrade', checksum]);
      play.seconds(5);
    }
    play.steps(1, { choice: { action: 'skip' } });
    play.seconds(2, { fire: true });
    return { log: play.log, entities: play.run.state().entities };
  };
  const plain = timeline(false);
  expect(plain.log.map(({ type }) => type)).toEqual(expect.arrayContaining(['charged', 'ended', 'dashEnded']));
  expect(timeline(true)).toEqual(plain);
});
