import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { byId, scenarios, shooter, VOLLEY } from './shooter.ts';

const DROP_A_BULLET = ['page.ts', 'of bullets)', 'of bullets.slice(1))'] as const;

function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('one missing dim bullet fails, and the checksum tells the drawing from the simulation', async () => {
  const project = shooter();
  const missing = await project.lab('visual gun:fire');
  expect(missing).toMatchObject({ code: 1, first: { id: 'gun:fire@volley', message: 'it has no baseline' } });
  expect(missing.first.accept).toMatch(/visual gun:fire@volley --update$/);
  expect((await project.lab('visual --all --update')).code).toBe(0);

  project.edit(...DROP_A_BULLET);
  project.edit('page.ts', 'teal', 'navy');
  project.write('baselines/visual/shooter/old.png', '');
  const drawn = await project.lab('visual --all');
  expect(drawn.code).toBe(1);
  expect(byId(drawn)).toMatchObject({
    'gun:fire@volley': { status: 'failed', differentPixels: 16, changed: 'drawing' },
    'shooter@menu': { status: 'failed', message: expect.stringMatching(/^the screen changed/) },
    'baselines/visual/shooter/old.png': { status: 'failed', message: 'no capture has this baseline' },
  });
  const { evidence } = project.stored('visual').find(({ id }) => id === 'gun:fire@volley');
  expect(evidence.pictures.box).toMatchObject({ y: 22, width: 4, height: 4 });

  project.edit('shooter.lab.ts', 'y -= 2', 'y -= 1');
  const accepted = await project.lab('visual --all --update');
  expect(byId(accepted)['gun:fire@volley']).toMatchObject({ status: 'passed', changed: 'simulation' });
  expect(existsSync(project.path('baselines/visual/shooter/old.png'))).toBe(false);
});

test('a moment gives the same picture twenty times, and a page in trouble fails only its own capture', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `take${index}`);
  const troubles = ['throws', 'hangs', 'logs', 'lacks', 'rejects'];
  const project = shooter({
    'scenarios/a.ts': scenarios({
      ...Object.fromEntries(troubles.map((id) => [id, { trouble: id }])),
      late: { at: 5 },
    }),
    'scenarios/b.ts': scenarios({ steady: {} }, names),
  });
  project.edit('lab.config.ts', '{ games', '{ hangSeconds: 4, games');
  project.edit('shooter.lab.ts', 'if (right)', `while (this.trouble === 'hangs' && globalThis.document);\nif (right)`);
  project.edit(
    'page.ts',
    'function render({ x, bullets }) {',
    `async function render({ x, bullets, trouble }) {
  if (trouble === 'throws') throw new TypeError('no ink');
  if (trouble === 'logs') console.error('bad shader');
  if (trouble === 'lacks') await fetch('/ship.png');
  if (trouble === 'rejects') Promise.reject(new Error('too late'));`,
  );
  const run = await project.lab('visual --all --update');
  const results = byId(run);
  expect(run.code).toBe(1);
  expect(results['throws@shot'].message).toBe('threw: TypeError: no ink');
  expect(results['throws@shot'].details[0]).toMatch(/page\.ts:8:/);
  expect(results['hangs@shot'].message).toMatch(/^hung for 4 s/);
  expect(results['logs@shot'].message).toMatch(/bad shader/);
  expect(results['lacks@shot'].message).toMatch(/\/ship\.png did not load/);
  expect(results['rejects@shot'].message).toMatch(/too late/);
  expect(results['late@shot'].message).toBe('its moment never came in 60 steps');
  expect(readdirSync(project.path('baselines/visual/shooter')).filter((name) => name.includes('@shot'))).toEqual([]);
  const pictures = names.map((name) => project.read(`baselines/visual/shooter/steady@${name}.json`));
  expect(new Set(pictures.map((text) => JSON.parse(text).digest)).size).toBe(1);
});

test('a baseline from another browser is taken again from the commit that accepted it', async () => {
  const project = shooter();
  await project.lab('visual gun:fire --update');
  const foreign = PNG.sync.read(readFileSync(project.path(`${VOLLEY}.png`)));
  foreign.data.fill(255, 0, 4000);
  project.write(`${VOLLEY}.png`, PNG.sync.write(foreign));
  project.edit(`${VOLLEY}.json`, '"browser": "', '"browser": "Other');
  expect(await project.lab('visual gun:fire')).toMatchObject({
    code: 2,
    error: expect.stringMatching(/is from Other.*not committed/),
  });

  project.commit();
  project.edit(...DROP_A_BULLET);
  const { code, first } = await project.lab('visual gun:fire');
  expect({ code, ...first }).toMatchObject({ code: 1, differentPixels: 16, changed: 'drawing' });
  expect(first.details.join()).toMatch(/taken again here from commit/);
});

test('without a browser, or with two captures for one file, nothing is checked or removed', async () => {
  const project = shooter({ 'baselines/visual/shooter/old.png': '' });
  stubEnv('LAB_CHROMIUM', project.path('absent'));
  expect(await project.lab('visual --all')).toMatchObject({ code: 2, error: expect.stringMatching(/LAB_CHROMIUM/) });
  expect((await project.lab('visual gun:fier')).error).toMatch(/Did you mean "gun:fire@volley"/);
  expect((await project.lab('visual nothing --all --update')).code).toBe(2);
  project.write('scenarios/clash.ts', scenarios({ 'Gun/Fire': {} }, ['volley']));
  expect((await project.lab('visual --all --update')).error).toMatch(/would share/);
  expect(existsSync(project.path('baselines/visual/shooter/old.png'))).toBe(true);
});

function processesNaming(text) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').filter((pid) => commandOf(pid).includes(text));
}

test.runIf(process.platform === 'linux')('Ctrl-C during --update leaves whole files and no browser', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `take${index}`);
  const project = shooter({ 'scenarios/many.ts': scenarios({ many: {} }, names) });
  const [temporary, folder] = ['t', 'baselines/visual/shooter'].map((name) => project.path(name));
  for (const path of [temporary, folder]) mkdirSync(path, { recursive: true });
  stubEnv('TMPDIR', temporary);
  const { child, ended } = project.start('visual --all --update');
  await expect.poll(() => readdirSync(folder).length, { timeout: 100_000, interval: 5 }).toBeGreaterThan(2);
  expect(processesNaming(temporary)).not.toEqual([]);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);

  const stems = new Set(readdirSync(folder).map((name) => name.replace(/\.(png|json)$/, '')));
  for (const stem of stems) {
    expect(JSON.parse(readFileSync(`${folder}/${stem}.json`, 'utf8')).version).toBe(1);
    expect(PNG.sync.read(readFileSync(`${folder}/${stem}.png`)).width).toBe(160);
  }
  await expect.poll(() => processesNaming(temporary), { timeout: 20_000 }).toEqual([]);
  expect(readdirSync(temporary).filter((name) => name.startsWith('lab-'))).toEqual([]);
});
