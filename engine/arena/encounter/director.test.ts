import { describe, expect, test } from 'vitest';
import { arenaGame, arenaGameWith, Playtest, typesOf } from '../../../tests/arena.ts';
import { EventType } from '../event-types.ts';

const { book } = arenaGame;
const [encounter] = book.encounters;
const SECONDS = 100;

/** The first minutes of a run, with a ship that wanders and does not fire. */
function watch(difficulty) {
  const play = new Playtest({ mode: 'standard', invulnerable: true, difficulty, damageTaken: 0 });
  const { events, transform } = play.arena;
  const clearances = [];
  for (let step = 0; step < SECONDS * 120; step++) {
    const [moveX, moveY] = [Math.cos(step / 200), Math.sin(step / 330)].map((share) => Math.round(127 * share));
    play.steps(1, { moveX, moveY, choice: { action: 'skip' } });
    for (const { type, x, y } of events.items.slice(0, events.count)) {
      if (type === EventType.arrived) clearances.push(Math.hypot(x - transform.x[0], y - transform.y[0]));
    }
  }
  const marks = play.events('spawned').filter(({ subject }) => subject.startsWith('warning'));
  return { play, marks, clearances };
}

describe('the director', () => {
  const { play, marks, clearances } = watch('normal');

  test('spends no more than it earns, apart from introductions and elites', () => {
    const [from, to] = encounter.budgetPerSecond;
    const earned = (from + ((to - from) * (SECONDS + encounter.waveSeconds)) / encounter.seconds / 2) * SECONDS;
    const spent = marks.reduce((total, { detail }) => total + book.archetype(detail).cost, 0);
    const free = play.events('introduced').reduce((total, { detail }) => total + book.archetype(detail).cost, 20);
    expect(spent - free).toBeLessThan(earned);
    expect(spent).toBeGreaterThan(earned / 4);
  });

  test('introduces each enemy alone, before it is mixed in', () => {
    const kinds = [...new Set(marks.map(({ detail }) => detail))];
    expect(kinds.length).toBeGreaterThan(3);
    for (const kind of kinds) {
      const first = marks.find(({ detail }) => detail === kind);
      expect(marks.filter(({ at }) => at === first.at)).toEqual([first]);
    }
  });

  test('marks every enemy first, and lands none on the ship', () => {
    const markedAt = new Map(marks.map(({ subject, at }) => [subject, at]));
    const waits = play.events('arrived').map(({ subject, at }) => (at - markedAt.get(subject)) / 120);
    expect(waits).toHaveLength(play.all('enemy').length);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(0.7);
    expect(Math.min(...clearances)).toBeGreaterThanOrEqual(book.tuning.arrivalClearance);
  });

  test('sends no wave during a lull, and an elite, a cache and an environment in their time', () => {
    const { everySeconds, seconds } = encounter.lull;
    const inLull = ({ at }) => at / 120 > everySeconds - seconds + 0.1 && at / 120 < everySeconds;
    expect(marks.filter(inLull)).toEqual([]);
    expect(play.all('enemy').filter(({ elite }) => elite)).toHaveLength(1);
    const others = play.events('spawned').map(({ detail }) => detail);
    expect(others).toEqual(expect.arrayContaining([book.cache.id, encounter.environments[0]]));
  });
});

describe('the death of a boss', () => {
  const smite = { op: 'damage', on: 'area', range: 200, damage: 1e9 };
  const game = arenaGameWith([
    {
      id: 'adaptation:smite',
      name: 'Smite',
      description: 'Smite',
      effects: [{ when: 'ability', seconds: 1, do: [smite] }],
    },
    { id: 'zone:doom', name: 'Doom', faction: 'environment', effects: [{ when: 'start', do: [smite] }] },
  ]);

  function atBoss(setup) {
    const play = new Playtest({ mode: 'standard', level: 900, grant: { 'adaptation:smite': 1 }, ...setup }, { game });
    play.steps(1);
    play.command({ type: 'summonBoss' });
    play.seconds(4);
    expect(play.all('boss')).toHaveLength(1);
    return play;
  }

  test('leads through a transition, which a pause does not shorten, to the next epoch', () => {
    const play = atBoss({});
    const cleared = play.until('epochCleared', { ability: true });
    play.run.pause();
    play.run.resume();
    expect([play.phase, play.all('enemy')]).toEqual(['transition', []]);
    const began = play.until('epochBegan');
    expect([began.amount, began.at - cleared.at]).toEqual([2, book.tuning.transition.seconds * 120 + 1]);
  });

  test('wins a standard run in the last epoch, even if the ship dies on the same step', () => {
    const play = atBoss({ epoch: 3, invulnerable: true });
    play.command({ type: 'spawn', id: 'zone:doom', at: [0, 30] });
    expect(typesOf(play.command({ type: 'invulnerable', on: false }), 'epochCleared')).toHaveLength(1);
    expect([play.phase, play.one('ship')]).toEqual(['victory', undefined]);
  });

  test('does not end Endless', () => {
    const play = atBoss({ epoch: 3, mode: 'endless' });
    play.until('epochCleared', { ability: true });
    expect(play.until('epochBegan')).toMatchObject({ amount: 4, detail: book.tuning.endless.encounter });
  });
});
