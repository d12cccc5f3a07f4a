import { describe, expect, test } from 'vitest';
import { arenaGame, arenaGameWith, Playtest, typesOf } from '../../../tests/arena.ts';
import { RandomStream } from '../../core/random.ts';
import { Stat } from '../ship/stats.ts';
import { offersOf } from './card.ts';
import { experienceFor } from './levels.ts';

const { book } = arenaGame;
const prey = (name, more) => ({ id: `drone:${name}`, name, body: { radius: 0.5, solid: true }, health: 1, ...more });
const upgrade = (name, more) => ({ id: `upgrade:${name}`, name, description: name, weight: 1e9, ...more });
const game = arenaGameWith([
  { id: 'loot:level', shards: 1, worth: experienceFor(1, book.tuning) },
  {
    id: 'loot:table',
    shards: 2,
    shardChance: 0.25,
    oneOf: [
      { drop: 'drop:repair', weight: 3 },
      { drop: 'drop:magnet', weight: 1 },
    ],
  },
  { id: 'loot:never' },
  { id: 'loot:always', coreChance: 1 },
  prey('rich', { loot: 'loot:level', score: 7 }),
  prey('table', { loot: 'loot:table' }),
  ...['never', 'always'].map((name) => prey(name, { loot: `loot:${name}`, adaptation: 'adaptation:mote/swarm' })),
  upgrade('vigour', { ranks: 2, modifiers: [{ stat: 'health', add: [10, 25] }] }),
  upgrade('vigour_too', { requires: [{ id: 'upgrade:vigour', ranks: 2 }], modifiers: [{ stat: 'health', add: 5 }] }),
  upgrade('plague', {
    weight: 0,
    effects: [{ when: 'timer', seconds: 0.5, do: [{ op: 'damage', on: 'area', range: 200, damage: 1 }] }],
  }),
]);

const levelUp = (play) =>
  play.command({ type: 'experience', points: experienceFor(play.arena.progress.level, book.tuning) });
const choose = (play, action, id) => play.steps(1, { choice: { action, index: play.arena.offers.items.indexOf(id) } });

test('a shot leads through damage, death, a shard and a level to a choice', () => {
  const play = new Playtest({ spawn: { prey: { id: 'drone:rich', at: [3, 0] } } }, { game });
  play.steps(1, { fire: true });
  play.until('levelled');
  const story = ['fired', 'damaged', 'killed', 'collected', 'levelled'];
  expect(typesOf(play.log, ...story)).toEqual(story);
  expect([play.phase, play.arena.offers.items.length]).toEqual(['upgrade', 3]);
  expect(play.run.outcome()).toMatchObject({ kills: 1, score: 7, level: 2 });
});

describe('an offer', () => {
  test('changes the ship when taken: ranks replace each other, items add up, and a prerequisite opens', () => {
    const play = new Playtest({}, { game });
    const base = play.one('ship').health.most;
    const gains = ['upgrade:vigour', 'upgrade:vigour', 'upgrade:vigour_too'].map((id) => {
      levelUp(play);
      expect(play.arena.offers.items.filter((offered) => offered.includes('vigour'))).toEqual([id]);
      choose(play, 'take', id);
      return play.one('ship').health.current - base;
    });
    expect([gains, play.arena.stats[Stat.health], play.phase]).toEqual([[10, 25, 30], 30, 'playing']);
  });

  test('says what it gives, and what it leads to', () => {
    const play = new Playtest({ grant: { 'upgrade:vigour': 1 } }, { game });
    levelUp(play);
    expect(offersOf(play.arena).find(({ id }) => id === 'upgrade:vigour')).toMatchObject({
      lines: [expect.stringContaining('+25')],
      linesNow: [expect.stringContaining('+10')],
      leadsTo: [{ id: 'upgrade:vigour_too', ranksAway: 0 }],
    });
  });

  test('can be rerolled or banished only so often, and what is banished never returns', () => {
    const play = new Playtest({}, { game });
    const { offers } = play.arena;
    levelUp(play);
    choose(play, 'banish', 'upgrade:vigour');
    const fresh = Array.from({ length: book.tuning.offers.rerolls + 1 }, () => {
      const before = [...offers.items];
      choose(play, 'reroll');
      expect(offers.items).not.toContain('upgrade:vigour');
      return offers.items.filter((id) => !before.includes(id)).length;
    });
    expect(fresh).toEqual([...Array(book.tuning.offers.rerolls).fill(3), 0]);
    for (let i = 0; i < 9; i++) choose(play, 'banish', offers.items[0]);
    choose(play, 'take', 'nothing on offer');
    expect([offers.banished.length, play.phase]).toEqual([book.tuning.offers.banishes, 'upgrade']);
  });

  test.each([1, 2, 3])('is never useless, until the build has all that it can hold (seed %i)', (seed) => {
    const play = new Playtest({}, { seed });
    const random = new RandomStream(seed, 'player');
    const rankOf = (id) => play.arena.build.items.find((held) => held.id === id)?.rank ?? 0;
    const earn = () => play.phase === 'upgrade' || play.command({ type: 'experience', points: 1e6 });
    for (earn(); play.arena.offers.items.length > 0; earn()) {
      const id = random.weighted(play.arena.offers.items, () => 1);
      const before = rankOf(id);
      choose(play, 'take', id);
      expect(rankOf(id)).toBe(before + 1);
    }
    const held = play.arena.build.items.map(({ id }) => id);
    expect(held.filter((id) => id.startsWith('weapon'))).toHaveLength(4);
    expect(held.filter((id) => id.startsWith('upgrade')).length).toBeGreaterThan(70);
  });
});

test('levels and a core that are earned on one step queue up, and none is lost', () => {
  const play = new Playtest({ spawn: { core: { id: 'drop:core', cause: 'adaptation:mote/swarm' } } });
  const points = experienceFor(1, book.tuning) + experienceFor(2, book.tuning);
  play.steps(1, { interact: true, command: { type: 'experience', points } });
  const phases = Array.from({ length: 3 }, () => [play.phase, choose(play, 'take', play.arena.offers.items[0])][0]);
  expect([...phases, play.phase]).toEqual(['core', 'upgrade', 'upgrade', 'playing']);
  expect(play.events('gained').map(({ detail }) => detail)).toHaveLength(3);
});

describe('loot', () => {
  const hunt = (spawn) => new Playtest({ at: [-55, -35], grant: { 'upgrade:plague': 1 }, spawn }, { game });

  test('follows the chances and weights of its table', () => {
    const play = hunt({ prey: { id: 'drone:table', count: 480, within: 30 } });
    play.steps(1);
    const [shards, repairs, magnets] = ['shard', 'repair', 'magnet'].map((name) => play.all(`drop:${name}`).length);
    expect(repairs + magnets).toBe(480);
    expect(Math.abs(shards / 2 - 120)).toBeLessThan(30);
    expect(Math.abs(magnets - 120)).toBeLessThan(30);
  });

  test.each([
    ['never', book.tuning.cores.mostGapSeconds],
    ['always', book.tuning.cores.leastGapSeconds],
  ])('that %s rolls a core still gives one every %i s', (name, gap) => {
    const play = hunt({});
    for (let second = 0; second < 2 * gap + 3; second++) {
      play.command({ type: 'spawn', id: `drone:${name}` });
      play.steps(119);
    }
    const cores = play.events('spawned').filter(({ subject }) => subject.startsWith('drop:core'));
    expect(cores.map(({ at }) => Math.floor(at / 120))).toEqual([gap, 2 * gap]);
  });
});

test('shards build the score multiplier, and a hit halves it', () => {
  const play = new Playtest({
    level: 99,
    spawn: { shard: { id: 'drop:shard', power: 7 / book.tuning.multiplierPerShard } },
  });
  play.until('collected');
  expect(play.arena.run.multiplier).toBeCloseTo(8);
  play.command({ type: 'spawn', id: 'enemy:mote', at: [1, 0] });
  play.until('damaged');
  expect(play.arena.run.multiplier).toBeCloseTo(4);
});
