import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_RUNS, personalBests, withRun } from '../../game/storage/history.ts';
import { Saves } from '../../game/storage/saves.ts';
import { damaged } from './damage.ts';
import { STORED } from './stored.ts';

/** Saves over a local storage that holds these entries, and has room for so many characters. */
function savesOver(entries, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const troubles = [];
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join('').length > room)
        throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  return { items, troubles, saves: new Saves({ open: () => storage, report: (trouble) => troubles.push(trouble) }) };
}

function valueAt(saves, key) {
  const [name, id] = key.split(':')[1].split('/');
  if (!id) return saves[name].current.value;
  const { id: found, ...run } = saves.suspended.value.find((other) => other.id === id) ?? {};
  return found && run;
}

test.each(Object.keys(STORED))('the first release’s %s opens whole', (key) => {
  const { saves, troubles, items } = savesOver(STORED);
  expect(valueAt(saves, key)).toMatchObject(JSON.parse(STORED[key]).data);
  expect(troubles).toEqual([]);
  expect(Object.fromEntries(items)).toEqual(STORED);
});

test.each(Object.keys(STORED))('however %s is damaged, it opens or is reported, and is never lost', (key) => {
  const good = STORED[key];
  const whole = valueAt(savesOver({ [key]: good }).saves, key);
  let recoveries = 0;
  fc.assert(
    fc.property(damaged(good), fc.boolean(), (text, isFull) => {
      const room = isFull ? text.length + good.length : Infinity;
      const { saves, troubles, items } = savesOver({ [key]: text, [`${key}.spare`]: good }, room);
      expect([...items.values()]).toContain(text);
      if (troubles.length === 0) expect(JSON.parse(text).version).toBeLessThanOrEqual(1);
      else if (troubles[0] === 'newer') expect(items.get(key)).toBe(text);
      else {
        expect(troubles[0]).toBe('recovered');
        expect(valueAt(saves, key)).toEqual(whole);
        recoveries++;
      }
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(recoveries).toBeGreaterThan(20);
});

test('a run in progress is saved when only spare copies stand in its way', () => {
  const key = 'bullet-heaven:suspended/arena';
  const text = STORED[key];
  const { saves, troubles, items } = savesOver({ [key]: text, [`${key}.spare`]: text }, 2.5 * text.length);
  expect(saves.suspend('other', JSON.parse(text).data)).toBe(true);
  expect([...items.keys()]).toEqual([key, 'bullet-heaven:suspended/other']);
  expect(troubles).toEqual([]);
});

test('the history keeps its latest runs and every personal best, with marked runs apart', () => {
  const run = fc.record({
    category: fc.constantFrom('vector', 'wisp'),
    marks: fc.subarray(['assisted']),
    merit: fc.integer(),
  });
  fc.assert(
    fc.property(fc.array(run, { minLength: MOST_RUNS + 20, maxLength: MOST_RUNS + 60 }), (made) => {
      const runs = made.map((each, index) => ({ ...each, id: String(index), game: 'arena' }));
      const kept = runs.reduce((history, each) => withRun(history, each), []);
      expect(kept.slice(0, MOST_RUNS)).toEqual(runs.slice(-MOST_RUNS).reverse());
      expect(kept.length).toBeLessThanOrEqual(MOST_RUNS + 4);
      const bests = [...personalBests(kept)];
      for (const { category, marks, merit } of runs) {
        const best = bests.find((other) => other.category === category && other.marks.length === marks.length);
        expect(best.merit).toBeGreaterThanOrEqual(merit);
      }
    }),
    { seed: 5, numRuns: 10 },
  );
});

test('the spare of a newer release is not overwritten when its record is damaged', () => {
  const entries = { 'bullet-heaven:settings': '{"vers', 'bullet-heaven:settings.spare': '{"version":2,"data":{}}' };
  const { saves, troubles, items } = savesOver(entries);
  saves.set({ muted: true });
  expect(Object.fromEntries(items)).toEqual(entries);
  expect(troubles).toEqual(['newer']);
});
