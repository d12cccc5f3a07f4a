import { expect, test } from 'vitest';
import { arenaGameWith, Playtest } from '../../../tests/arena.ts';

const body = { radius: 0.5, solid: true, topSpeed: 30 };
const item = (id, operation) => ({
  id,
  name: 'Test',
  description: 'Test',
  effects: [{ when: 'ability', seconds: 0.1, do: [operation] }],
});
const game = arenaGameWith([
  { id: 'loot:three', shards: 2, worth: 1.5 },
  { id: 'drone:prey', name: 'Prey', body, health: 1, loot: 'loot:three' },
  {
    id: 'drone:cell',
    name: 'Cell',
    body,
    effects: [{ when: 'timer', seconds: 0.1, do: [{ op: 'copy', generations: 3 }] }],
  },
  { id: 'projectile:idle', name: 'Idle', hit: { damage: 10 }, body: { radius: 0.1 } },
  ...['familiar', 'structure', 'zone'].map((kind) => ({ id: `${kind}:idle`, name: 'Idle' })),
  ...['familiar', 'structure', 'zone', 'projectile'].map((kind) =>
    item(`adaptation:${kind}`, { op: 'spawn', id: `${kind}:idle`, count: 8 }),
  ),
  item('adaptation:smite', { op: 'damage', on: 'area', range: 100, damage: 5 }),
]);
const start = (setup) => new Playtest({ invulnerable: true, ...setup }, { game });
const ABILITY = { ability: true };

test.each([
  ['familiar', 'familiar'],
  ['structure', 'structure'],
  ['zone', 'effect'],
  ['projectile', 'projectile'],
])('a full budget refuses one more %s, and says so', (kind, category) => {
  const play = start({ budgets: { [category]: 5 }, grant: { [`adaptation:${kind}`]: 1 } });
  play.steps(1, ABILITY);
  expect([play.all(`${kind}:idle`).length, play.events('capped').length]).toEqual([5, 3]);
});

test("the player's shots that are refused become one hit of the same damage", () => {
  const spawn = { dummy: { id: 'drone:dummy', at: [6, 0] } };
  const play = start({ budgets: { projectile: 5 }, grant: { 'adaptation:projectile': 1 }, spawn });
  play.steps(1, ABILITY);
  expect(play.events('damaged')).toMatchObject([{ amount: 30, detail: 'adaptation:projectile' }]);
});

test('copies stop at their generation limit, and at the budget', () => {
  const spawn = { cell: { id: 'drone:cell', at: [20, 0] } };
  const [free, capped] = [start({ spawn }), start({ spawn, budgets: { enemy: 6 } })];
  for (const play of [free, capped]) play.seconds(1);
  const generations = new Set(free.all('drone').map(({ origin }) => origin.generation));
  expect([...generations].sort()).toEqual([0, 1, 2, 3]);
  expect(capped.all('drone')).toHaveLength(6);
});

test('shards at their limit merge and keep their whole worth, and push out no other reward', () => {
  const spawn = {
    cache: { id: 'drop:cache', at: [-30, 0] },
    prey: { id: 'drone:prey', count: 100, at: [30, 0], within: 9 },
    old: { id: 'drop:shard', count: 9, at: [-20, 0], within: 2 },
  };
  const play = start({ budgets: { drop: 10 }, grant: { 'adaptation:smite': 1 }, spawn });
  play.steps(2, ABILITY);
  const worth = play.all('drop:shard').reduce((total, { actor }) => total + actor.power, 0);
  expect([play.all('drop').length, play.all('drop:cache').length, worth]).toEqual([10, 1, 309]);
});

test('a reward still drops when every drop on the floor is one too', () => {
  const spawn = {
    repairs: { id: 'drop:repair', count: 2, at: [-30, 0] },
    elite: { id: 'drone:prey', at: [30, 0], elite: true },
  };
  const play = start({ budgets: { drop: 2 }, grant: { 'adaptation:smite': 1 }, spawn });
  play.steps(2, ABILITY);
  expect(play.all('drop').filter(({ essential }) => essential)).toHaveLength(3);
});

test.each(['enemy:sniper', 'boss:chronos'])('what %s warned of comes, though its budget is full', (id) => {
  const volleyUnder = (projectile) => {
    const spawn = { foe: { id, at: [10, 0] }, litter: { id: 'projectile:idle', count: 2, at: [-30, 0] } };
    const play = start({ budgets: { projectile }, spawn });
    play.until('attacked');
    play.seconds(0.5);
    return play.events('spawned').filter(({ subject }) => subject.startsWith('projectile')).length;
  };
  expect(volleyUnder(3000)).toBeGreaterThan(0);
  expect(volleyUnder(2)).toBe(volleyUnder(3000));
});

test('at most six enemies telegraph at once, and the rest get their turn', () => {
  const play = start({ spawn: { snipers: { id: 'enemy:sniper', count: 12, at: [11, 0], within: 3 } } });
  play.steps(5);
  expect(play.all('enemy').filter(({ windup }) => windup)).toHaveLength(6);
  play.seconds(8);
  expect(new Set(play.events('attacked').map(({ subject }) => subject)).size).toBe(12);
});

test('a boss is marked and arrives, though the budgets for enemies and marks are full', () => {
  const spawn = { crowd: { id: 'drone:dummy', count: 3, at: [30, 0], within: 2 } };
  const play = start({ mode: 'standard', budgets: { enemy: 3, warning: 1 }, spawn });
  play.seconds(2);
  play.command({ type: 'summonBoss' });
  expect(play.until('arrived').detail).toBe('boss:atlas');
  expect(play.all('boss')).toHaveLength(1);
});
