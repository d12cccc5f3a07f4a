import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { Sandbox } from '../../tests/lab/sandbox.ts';
import { writeWhole } from './files.ts';
import { removeTemporary } from './temporary.ts';

/** Makes a function of `fs` fail that many times, as it does on Windows while a file is open elsewhere. */
function refuse(name, times, code) {
  const spy = vi.spyOn(fs, name);
  for (let i = 0; i < times; i++) {
    spy.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  syncBuiltinESMExports();
  return spy;
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

test('a file that is held open for a moment is still replaced', () => {
  const box = new Sandbox({ 'a.json': 'old' }, null);
  refuse('renameSync', 3, 'EPERM');
  writeWhole(box.path('a.json'), 'new');
  expect(box.read('a.json')).toBe('new');
});

test('a file that cannot be replaced stays whole, and the error names it', () => {
  const box = new Sandbox({ 'a.json': 'old' }, null);
  refuse('renameSync', 1, 'ENOSPC');
  expect(() => writeWhole(box.path('a.json'), 'new')).toThrow(/a\.json: ENOSPC/);
  expect([fs.readdirSync(box.root), box.read('a.json')]).toEqual([['a.json'], 'old']);
});

test('a temporary folder that is still in use fails nothing', () => {
  const box = new Sandbox({}, null);
  const remove = refuse('rmSync', 1, 'EBUSY');
  expect(() => removeTemporary(box.root)).not.toThrow();
  expect(remove).toHaveBeenCalledOnce();
});
