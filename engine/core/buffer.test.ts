import { expect, test } from 'vitest';
import { RecordBuffer } from './buffer.ts';

test('a buffer keeps its records under a steady load, and lets go of them after a single huge step', () => {
  let made = 0;
  const buffer = new RecordBuffer(() => ({ serial: made++ }));
  const step = (records) => {
    for (let i = 0; i < records; i++) buffer.add();
    buffer.clear();
  };
  for (const records of [100_000, 50_000, 100_000]) step(records);
  expect([made, buffer.count]).toEqual([100_000, 0]);
  for (const records of [10, 30_000, 0, 30_000]) step(records);
  expect([made, buffer.items.length]).toEqual([100_000, 32_768]);
});
