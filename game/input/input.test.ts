import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, DEFAULT_KEYS, rebind, SLOTS_PER_ACTION } from './bindings.ts';
import { Latch } from './latch.ts';
import { withDeadZone } from './stick.ts';

const SEEDED = { seed: 5 };

test('each press is seen exactly once, however presses and steps interleave', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('change', 'step'), { maxLength: 60, size: 'max' }), (happenings) => {
      const latch = new Latch();
      const seen = [];
      let [held, presses] = [false, 0];
      for (const happening of [...happenings, ...new Array(62).fill('step')]) {
        if (happening === 'step') seen.push(latch.sample());
        else {
          held = !held;
          presses += Number(held);
          latch.set(held);
        }
      }
      expect(seen.filter((down, step) => down && !seen[step - 1]).length).toBe(presses);
      expect(seen.at(-1)).toBe(held);
    }),
    SEEDED,
  );
});

test('a dead zone keeps the true direction, and no direction is faster', () => {
  const axis = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
  fc.assert(
    fc.property(axis, axis, fc.constantFrom(0, 0.15, 0.6), (x, y, zone) => {
      const stick = withDeadZone(x, y, zone);
      if (Math.hypot(x, y) <= zone) expect(stick).toEqual({ x: 0, y: 0 });
      else expect(Math.atan2(stick.y, stick.x)).toBeCloseTo(Math.atan2(y, x), 9);
      expect(Math.hypot(stick.x, stick.y)).toBeLessThan(1 + 1e-9);
    }),
    SEEDED,
  );
});

test('after any rebinding a control has one action, and that is the one that it was given', () => {
  const controls = fc.constantFrom(...Object.values(DEFAULT_KEYS).flat(), 'KeyX', 'KeyZ');
  const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(SLOTS_PER_ACTION - 1), controls);
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      let bindings = DEFAULT_KEYS;
      for (const [action, slot, control] of changes) {
        bindings = rebind(bindings, action, slot, control);
        const all = Object.values(bindings).flat();
        expect(bindings[action]).toContain(control);
        expect(bindings[action].length).toBeLessThanOrEqual(SLOTS_PER_ACTION);
        expect(new Set(all).size).toBe(all.length);
      }
    }),
    SEEDED,
  );
});
