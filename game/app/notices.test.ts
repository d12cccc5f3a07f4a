import { expect, test } from 'vitest';
import { Notices } from './notices.ts';

test('a flood of warnings is cut short, and does not push out word of lost data', () => {
  const notices = new Notices();
  notices.post('Storage is full', true);
  for (let i = 0; i < 20; i++) notices.post(`Warning ${i}`);
  const texts = notices.list.value.map(({ text }) => text);
  expect(texts).toHaveLength(7);
  expect([texts[0], texts.at(-1)]).toEqual(['Storage is full', 'Warning 19']);
});
