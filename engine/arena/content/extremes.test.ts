import { expect, test } from 'vitest';
import { arenaFiles, arenaGameWith, Playtest } from '../../../tests/arena.ts';
import { wordsOf } from '../../core/names.ts';
import { createArenaGame } from '../game.ts';
import { BASE_STATS, Stat } from '../ship/stats.ts';

const drains = wordsOf(Stat).flatMap((stat) =>
  [-BASE_STATS[Stat[stat]], -1000].map((add, index) => ({
    id: `upgrade:drain_${stat.toLowerCase()}_${index}`,
    name: stat,
    description: stat,
    modifiers: [{ stat, add }],
  })),
);
const point = {
  id: 'drone:point',
  name: 'Point',
  effects: [{ when: 'timer', seconds: 0.1, do: [{ op: 'copy' }] }],
};
const game = arenaGameWith([...drains, point]);

test('an upgrade that takes a stat to nothing, or far below, leaves the run whole', () => {
  const spawn = { crowd: { id: 'enemy:mote', count: 6, within: 1, at: [3, 0] } };
  const kit = {
    'weapon:nova': 1,
    'upgrade:diana/hound': 1,
    'upgrade:vulcan/ember': 1,
    'upgrade:vulcan/forge_turret': 1,
  };
  for (const { id } of drains) {
    const play = new Playtest({ spawn, grant: { ...kit, [id]: 1 } }, { game });
    const playOut = () => [play.seconds(1.5, { fire: true, moveY: 40 }), play.run.checksum()];
    expect.soft(playOut, id).not.toThrow();
  }
});

test('an entity with no radius can be copied', () => {
  const play = new Playtest({ spawn: { point: { id: point.id } } }, { game });
  play.until('copied');
  expect(play.all(point.id).map(({ body }) => [body.radius, body.inertia])).toEqual([
    [0, 1],
    [0, 1],
  ]);
});

test.each([
  ['tuning', /(?<="elite": \{\s*"toughness": )[\d.]+/],
  ['encounters', /(?<="toughness": \[)[\d.]+/],
])('%s cannot give an enemy no health', (name, toughness) => {
  const file = `content/arena/${name}.json`;
  const files = { ...arenaFiles, [file]: arenaFiles[file].replace(toughness, '0') };
  expect(() => createArenaGame(files)).toThrow(/toughness.*>0/);
});
