import { expect, test } from 'vitest';
import { always, atEnd, atLeast, atMost, event, eventually, inOrder, never, times } from '../index.ts';

/** Each word is a step of one second, and each letter in it an event. */
function verdictOf(expectation, script: string) {
  const ticks = script.split(' ').map((word, index) => ({
    step: index + 1,
    seconds: index + 1,
    events: [...word].map((type) => ({ type, subject: 'enemy:dart#2' })),
  }));
  for (const tick of ticks) {
    const verdict = expectation.afterStep(tick);
    if (verdict) return { ...verdict, step: tick.step };
  }
  return expectation.atEnd(ticks.at(-1));
}

test.each([
  ['a b', true],
  ['ab', true],
  ['b a b', true],
  ['ba', false],
  ['b a', false],
])('a then b, over "%s": %s', (script, passed) => {
  expect(verdictOf(inOrder(event('a'), event('b')), script).passed).toBe(passed);
});

test('one event cannot stand for two', () => {
  expect(verdictOf(inOrder(event('a'), event('a')), 'a b')).toEqual({
    passed: false,
    expected: 'a',
    actual: 'it never happened after "a"',
  });
  expect(verdictOf(eventually(times(3, event('a'))), 'aa b')).toMatchObject({ passed: false, actual: '2 times' });
  expect(verdictOf(eventually(times(3, event('a'))), 'aa b a')).toMatchObject({ passed: true, step: 3 });
});

test('a failure gives its step and both values', () => {
  const limited = always('early', ({ step }) => atMost(step, 2));
  expect(verdictOf(limited, 'a a a a')).toEqual({ passed: false, step: 3, expected: 'at most 2', actual: '3' });
  expect(verdictOf(never(event('b')), 'a b')).toMatchObject({ passed: false, step: 2 });
  expect(
    verdictOf(
      atEnd('late', ({ step }) => atLeast(step, 3)),
      'a a',
    ),
  ).toMatchObject({ passed: false, actual: '2' });
});

test('a period limits what is watched, and one that never comes fails', () => {
  expect(verdictOf(eventually(event('b'), { withinSeconds: 1 }), 'a b').passed).toBe(false);
  expect(verdictOf(never(event('a'), { afterSeconds: 2 }), 'a b').passed).toBe(true);
  expect(verdictOf(never(event('a'), { afterSeconds: 9 }), 'b b').passed).toBe(false);
});

test.each([
  ['enemy:dart', true],
  [{ label: 'enemy:dart#2' }, true],
  ['enemy:dart#20', false],
  ['enemy:dar', false],
])('the subject %o matches enemy:dart#2: %s', (subject, passed) => {
  expect(verdictOf(eventually(event({ type: 'a', subject })), 'a').passed).toBe(passed);
});
