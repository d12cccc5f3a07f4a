import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { storeResults } from '../results/store.ts';
import { slowestFirst } from './order.ts';

test('new replays go first, by size, and then the others by their last time', () => {
  const root = mkdtempSync(join(tmpdir(), 'lab-order-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const sizes = { quick: 900, small: 10, slow: 1, large: 20 };
  for (const [id, size] of Object.entries(sizes)) writeFileSync(join(root, id), ' '.repeat(size));
  storeResults(root, [
    { verb: 'replay', id: 'quick', durationMs: 5 },
    { verb: 'replay', id: 'slow', durationMs: 50 },
  ]);
  const sources = Object.keys(sizes).map((id) => ({ id, file: id }));
  expect(slowestFirst(root, sources).map(({ id }) => id)).toEqual(['large', 'small', 'slow', 'quick']);
});
