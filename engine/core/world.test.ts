import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { component, contentId, entity, integer, oneOf } from './component.ts';
import { NO_SLOT } from './handle.ts';
import { Names, options } from './names.ts';
import { query } from './query.ts';
import { part } from './template.ts';
import { World } from './world.ts';

const Mood = options('calm', 'angry');
const Motion = component('motion', { vx: 0, vy: 0 });
const Mind = component('mind', { mood: oneOf(Mood), hunger: integer(3), foe: entity(), likes: contentId() }, [Motion]);

function makeWorld({ components = [Motion, Mind], ids = ['beast:cat', 'beast:dog'], capacity = 200 } = {}) {
  const world = new World({ seed: 1, components, capacity, names: Names.ofIds(ids), eventTypes: options('met') });
  const { store } = world;
  const make = (...parts) => store.create(store.template('beast:dog', parts));
  return { world, store, make, motion: store.table(Motion) };
}

describe('the store', () => {
  test('keeps every query equal to a plain filter, in slot order, with more than 32 components', () => {
    const tags = Array.from({ length: 40 }, (_, index) => component(`tag${index}`, {}));
    const used = [tags[0], tags[33], tags[39]];
    const wanted = query([used[0], used[1]], { without: [used[2]] });
    const moves = fc.array(fc.tuple(fc.nat(3), fc.nat(99), fc.subarray(used)), { maxLength: 150, size: 'max' });
    const agrees = (list) => {
      const { store, make } = makeWorld({ components: [Motion, ...tags] });
      const model = new Map();
      for (const [kind, pick, subset] of list) {
        const slot = [...model.keys()][pick % model.size];
        if (kind < 2 || slot === undefined) model.set(make(...subset.map((tag) => part(tag))), subset);
        else if (kind === 2) {
          for (const tag of subset) store.attach(tag, slot);
          model.set(slot, [...model.get(slot), ...subset]);
        } else {
          store.remove(slot);
          store.commitRemovals();
          model.delete(slot);
        }
        const matches = [...model].filter(([, has]) => used.every((tag, at) => has.includes(tag) === at < 2));
        expect(store.select(wanted).toArray()).toEqual(matches.map(([at]) => at).sort((a, b) => a - b));
      }
    };
    fc.assert(fc.property(moves, agrees), { seed: 1, numRuns: 40 });
  });

  test('gives a reused slot a clean start, and an old handle never means its new holder', () => {
    const { world, store, make, motion } = makeWorld();
    const slot = make(part(Motion, { vx: 5 }), part(Mind));
    const handle = store.origin.handle[slot];
    motion.vy[slot] = 9;
    store.remove(slot);
    expect(store.slotOf(handle)).toBe(slot);
    store.commitRemovals();
    expect(make(part(Motion))).toBe(slot);
    expect(store.slotOf(handle)).toBe(NO_SLOT);
    const { origin, transform, ...rest } = world.state().entities['beast:dog#2'];
    expect(rest).toEqual({ motion: { vx: 0, vy: 0 } });
  });

  test('refuses a set of components that cannot go together, and an entity past its capacity', () => {
    const { make } = makeWorld({ capacity: 1 });
    expect(() => make(part(Mind))).toThrow('beast:dog has mind, which needs motion');
    expect(() => make(part(Motion), part(Motion))).toThrow('has motion twice');
    make();
    expect(() => make()).toThrow('The world is full');
  });
});

describe('a checksum', () => {
  const checksumOf = (speeds, settings) => {
    const { world, make } = makeWorld(settings);
    for (const vx of speeds) make(part(Motion, { vx }), part(Mind, { likes: world.store.names.of('beast:cat') }));
    return world.checksum();
  };

  test('ignores the order of registration and unused content', () => {
    const Unused = component('unused', { size: 1 });
    const other = { components: [Mind, Unused, Motion], ids: ['beast:ant', 'beast:dog', 'beast:cat'], capacity: 999 };
    expect(checksumOf([1, 2], other)).toBe(checksumOf([1, 2]));
  });

  test('tells apart -0, the last bit, swapped values and any pair of flipped signs', () => {
    const speeds = Array.from({ length: 40 }, (_, index) => index + 0.5);
    const flipped = speeds.flatMap((_, a) =>
      speeds.slice(0, a).map((_, b) => speeds.map((speed, at) => (at === a || at === b ? -speed : speed))),
    );
    const cases = [[0], [-0], [1], [1 + Number.EPSILON], [1, 2], [2, 1], speeds, ...flipped];
    expect(new Set(cases.map((list) => checksumOf(list, { capacity: 40 }))).size).toBe(cases.length);
  });

  test('changes with every field of every component and record', () => {
    const { world, store, make } = makeWorld();
    const score = world.declare('score', { points: 0, names: ['a'] });
    const slot = make(part(Motion), part(Mind));
    const columns = store.shelves.flatMap(({ component, table }) => component.fields.map(({ name }) => table[name]));
    const changes = [
      ...columns.map((column) => () => (column[slot] = column[slot] === 1 ? 2 : 1)),
      () => score.points++,
      () => score.names.push('b'),
      () => world.clock.now++,
      () => {},
    ];
    const seen = changes.map((change) => [world.checksum(), change()][0]);
    expect(new Set(seen).size).toBe(changes.length);
  });

  test('of a large world sees each member, and nothing that the removed left behind or that was hashed before', () => {
    const holes = fc.uniqueArray(fc.nat(1299), { maxLength: 6 });
    const holds = (removed, pick) => {
      const [first, second] = [0, 1].map(() => makeWorld({ capacity: 1300 }));
      const template = first.store.template('beast:dog', [part(Motion)]);
      for (let i = 0; i < 1300; i++) first.motion.vx[first.store.create(template)] = i;
      for (const slot of removed) first.store.remove(slot);
      first.store.commitRemovals();
      const before = first.world.checksum();
      second.world.restore(first.world.state());
      expect(second.world.checksum()).toBe(before);
      first.motion.vy[pick] = 1;
      expect(first.world.checksum() === before).toBe(removed.includes(pick));
    };
    fc.assert(fc.property(holes, fc.nat(1299), holds), { seed: 1, numRuns: 12, examples: [[[511, 512], 512]] });
  });

  test.each([NaN, Infinity, -Infinity])('fails on %d, and names the field', (value) => {
    const { world, make, motion } = makeWorld();
    const score = world.declare('score', { laps: [1, value] });
    make(part(Motion));
    expect(() => world.checksum()).toThrow('score.laps.1 is not a finite number');
    score.laps = [];
    motion.vy[make(part(Motion))] = value;
    expect(() => world.checksum()).toThrow('entities.beast:dog#2.motion.vy is not a finite number');
  });
});

describe('a snapshot', () => {
  function peopled() {
    const made = makeWorld();
    const slots = [-0, 1, 2].map((vx) => made.make(part(Motion, { vx }), part(Mind, { mood: Mood.angry })));
    made.store.table(Mind).foe[slots[0]] = made.store.origin.handle[slots[2]];
    made.store.remove(slots[1]);
    made.store.commitRemovals();
    return made;
  }

  test('restores over any other world, down to -0, the free slots and the random streams', () => {
    const [first, second] = [peopled(), makeWorld({ components: [Mind, Motion], ids: ['beast:dog'] })];
    const streams = [first, second].map(({ world }) => world.stream('luck'));
    streams[0].next();
    for (let i = 0; i < 70; i++) second.make(part(Motion));
    second.world.restore(first.world.state());
    expect(second.make()).toBe(first.make());
    expect(streams[1].next()).toBe(streams[0].next());
    expect(second.world.state()).toEqual(first.world.state());
    expect(second.world.checksum()).toBe(first.world.checksum());
    expect(second.motion.vx[0]).toBe(-0);
  });

  test('outlasts a change of fields: a new one takes its default, and an old one is dropped', () => {
    const NewMind = component('mind', { mood: oneOf(options('sleepy', 'angry')), courage: 7 });
    const { world } = makeWorld({ components: [Motion, NewMind] });
    world.restore(peopled().world.state());
    expect(world.state().entities['beast:dog#1'].mind).toEqual({ mood: 'angry', courage: 7 });
  });

  test('that is damaged is refused, with the entity and the cause', () => {
    const state = peopled().world.state();
    state.entities['beast:dog#3'].mind.mood = 'elated';
    expect(() => makeWorld().world.restore(state)).toThrow('Cannot restore beast:dog#3: Nothing is called "elated"');
  });
});
