import { expect, test } from 'vitest';
import { readerFor } from './pad-layout.ts';

/** The standard controls that are down, once a pad that was first seen at `rest` has these axes and buttons moved. */
function controlsOf({ rest, buttonCount }, moved = {}, down = []) {
  const padWith = (axes, held) => ({
    mapping: '',
    axes: Object.assign([...rest], axes),
    buttons: Array.from({ length: buttonCount }, (_, index) => ({ pressed: held.includes(index), value: 0 })),
  });
  const { buttons, axes } = readerFor(padWith({}, []))(padWith(moved, down));
  return [
    ...axes.flatMap((value, index) => (value ? `Axis${index}${value < 0 ? '-' : '+'}` : [])),
    ...buttons.flatMap((value, index) => (value ? `Button${index}` : [])),
  ].join(' ');
}

const LINUX_XBOX = { rest: [0, 0, -1, 0, 0, -1, 0, 0], buttonCount: 11 };
const UNTOUCHED = { ...LINUX_XBOX, rest: new Array(8).fill(0) };
const TRIGGERS_LAST = { rest: [0, 0, 0, 0, -1, -1, 0, 0], buttonCount: 15 };
const USB = { rest: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], buttonCount: 12 };
const USB_TRIGGERS = { rest: [0, 0, 0, -1, -1, 0, 0, 0, 0, 23 / 7], buttonCount: 14 };
const RETRO = { rest: [0, 0], buttonCount: 10 };

test.each(Object.entries({ LINUX_XBOX, UNTOUCHED, TRIGGERS_LAST, USB, USB_TRIGGERS, RETRO }))(
  '%s presses nothing at rest, and moves with its left stick',
  (_, pad) => {
    expect(controlsOf(pad)).toBe('');
    expect(controlsOf(pad, { 0: 1, 1: -1 }, [0])).toBe('Axis0+ Axis1- Button0');
  },
);

test('the right stick, the triggers, the D-pad and Start find their standard places', () => {
  for (const pad of [LINUX_XBOX, UNTOUCHED]) {
    expect(controlsOf(pad, { 2: -1, 3: 1, 4: -1, 5: 1, 6: -1 }, [7])).toBe('Axis2+ Axis3- Button7 Button9 Button14');
  }
  expect(controlsOf(TRIGGERS_LAST, { 2: 1, 3: -1, 4: 1, 7: 1 })).toBe('Axis2+ Axis3- Button6 Button13');
  expect(controlsOf(USB, { 2: 1, 5: -1 }, [9])).toBe('Axis2+ Axis3- Button9');
  expect(controlsOf(USB_TRIGGERS, { 2: 1, 4: 1, 5: -1 })).toBe('Axis2+ Axis3- Button7');
});

test('a hat gives all eight directions, and an axis with no standard place can still be bound', () => {
  const ways = Array.from({ length: 8 }, (_, turn) => controlsOf(USB, { 9: turn / 3.5 - 1 }).replaceAll('Button', ''));
  expect(ways).toEqual(['12', '12 15', '15', '13 15', '13', '13 14', '14', '12 14']);
  expect(controlsOf(USB, { 3: 1 })).toBe('Axis4+');
});
