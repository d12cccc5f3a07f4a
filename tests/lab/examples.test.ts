import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../root.ts';
import { Sandbox } from './sandbox.ts';

function example(name: string, library: string) {
  const box = new Sandbox({ 'node_modules/.keep': '' }, join(ROOT, 'examples', name));
  symlinkSync(join(ROOT, 'node_modules', library), box.path(`node_modules/${library}`), 'junction');
  return box;
}

test.each([
  ['matter', 'matter-js', '0.02 * push', '0.021 * push', /^ball\./],
  ['planck', 'planck', '20 * push', '21 * push', /^bodies\.0\./],
])('the %s example passes, and a change to its scene is explained', async (name, library, from, to, path) => {
  const box = example(name, library);
  for (const command of ['scenario --all', `record ${name} --steps 120`, 'replay --all', 'fuzz --runs 2 --steps 120']) {
    expect(await box.lab(command), command).toMatchObject({ code: 0 });
  }
  box.commit();
  box.edit('scene.ts', from, to);
  expect((await box.lab('replay --all')).first.divergence).toMatchObject({
    cause: 'changed',
    path: expect.stringMatching(path),
  });
});

test('without its ignore line, the Matter example is told that line', async () => {
  const box = example('matter', 'matter-js');
  box.edit('matter.lab.ts', "ignore: ['engine.timing.lastElapsed'],", '');
  expect((await box.lab('record matter --steps 120')).first.details).toContain(
    "  ignore: ['engine.timing.lastElapsed'],",
  );
});

test('init sets up a project that passes, from a subfolder, and never writes over anything', async () => {
  const box = new Sandbox({ 'package.json': '{}', '.gitignore': 'node_modules', 'src/a.js': '' }, null);
  expect((await box.lab('init', 'src')).code).toBe(0);
  expect(box.read('.gitignore')).toBe('node_modules\nreports/\n');
  expect(box.read('.github/workflows/lab.yml')).toContain('lab replay --all');
  for (const command of ['scenario --all --control', 'replay --all', 'fuzz example --runs 2']) {
    expect(await box.lab(command), command).toMatchObject({ code: 0 });
  }
  expect(await box.lab('init')).toMatchObject({ code: 2, error: expect.stringContaining('already') });

  const taken = new Sandbox({ 'package.json': '{}', 'scenarios/example.ts': 'mine' }, null);
  expect(await taken.lab('init')).toMatchObject({ code: 2, error: expect.stringContaining('scenarios/example.ts') });
  expect(taken.read('scenarios/example.ts')).toBe('mine');
});
