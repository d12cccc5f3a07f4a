import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { withBrowser } from '../../lab/browser/launch.ts';
import { TSC } from '../root.ts';
import { copyOfCheckout } from './checkout.ts';
import { Sandbox } from './sandbox.ts';

// What npm tells its scripts about this project must not reach the other one.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_reg)/.test(name)));

function shell(cwd: string, command: string, code = 0) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(code);
  return stdout;
}

const lab = (cwd: string, words: string, code = 0) => JSON.parse(shell(cwd, `npx --no lab ${words} --json`, code));

function projectWith(source: string, type: string) {
  const box = new Sandbox({ 'package.json': JSON.stringify({ name: 'game', private: true, type }) }, null);
  shell(box.root, `npm install --save-dev --prefer-offline --no-audit --no-fund "${source}"`);
  return box;
}

/** A new user's first minutes, typed in a subfolder. */
function tour(box: Sandbox, inGit: boolean) {
  const cwd = box.path('src');
  mkdirSync(cwd);
  lab(cwd, 'init');
  expect(lab(cwd, 'record example --name a --seed 2 --steps 300').results[0].id).toBe('example/a');
  for (const words of ['scenario --all', 'fuzz example', 'bench example/a --update', 'visual --all --update'])
    lab(cwd, words);
  if (inGit) box.commit();
  for (const words of ['replay --all', 'visual --all', 'report']) lab(cwd, words);
  expect(box.read('reports/index.html')).toContain('example/a');

  box.edit('lab-example/game.ts', 'ball.vy += 0.1;', 'ball.vy += 0.125;');
  const { divergence } = lab(cwd, 'replay example/a', 1).results[0];
  expect(divergence).toMatchObject({ step: 1, ...(inGit && { path: 'ball.y', expected: 40.1, actual: 40.125 }) });
  if (!inGit) expect(lab(cwd, 'bench example/a').results[0].message).toContain('only counters gate');
  expect(shell(cwd, 'npx --no lab help')).toContain('lab replay');
}

/** The address that `bullet-heaven` gives a stand-in for the browser, which only Linux lets a variable name. */
async function addressOpened(box: Sandbox, path: string) {
  const launch = (BROWSER: string) =>
    spawnSync(box.path('node_modules/.bin/bullet-heaven'), {
      cwd: box.root,
      env: { PATH: env.PATH, BROWSER },
      encoding: 'utf8',
    });
  // With no desktop and no browser, the player is still told which file to open.
  expect(launch('./absent')).toMatchObject({ status: 0, stdout: expect.stringContaining(path), stderr: '' });

  box.write('browser', '#!/bin/sh\nprintf %s "$1" > draft && mv draft opened\n');
  chmodSync(box.path('browser'), 0o755);
  expect(launch('./browser').status).toBe(0);
  return vi.waitFor(() => box.read('opened'), 60_000);
}

async function expectGameToOpen(box: Sandbox) {
  const path = shell(box.root, 'npx --no -- bullet-heaven --path').trim();
  expect(existsSync(path)).toBe(true);
  const address = process.platform === 'linux' ? await addressOpened(box, path) : pathToFileURL(path).href;
  await withBrowser('chromium', async (browser) => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(address);
    await page.waitForSelector('button ::-p-text(Settings)', { visible: true, timeout: 60_000 });
    expect(errors).toEqual([]);
  });
}

test('from a tarball, the lab works as an ES module in git, and as CommonJS outside it, and the game opens', async () => {
  const checkout = copyOfCheckout();
  const tarball = checkout.path(shell(checkout.root, 'npm pack --silent').trim().split('\n').at(-1));
  const modern = projectWith(tarball, 'module');
  tour(modern, true);
  await expectGameToOpen(modern);
  modern.write('engine.ts', "import { World } from 'bullet-heaven/engine';\n// @ts-expect-error\nnew World(1);");
  const tsc = `node "${TSC}" --noEmit --strict --module nodenext`;
  shell(
    modern.root,
    `${tsc} engine.ts lab.config.ts scenarios/example.ts lab-example/example.lab.ts lab-example/page.ts`,
  );

  const classic = new Sandbox({ 'package.json': '{ "type": "commonjs" }' }, null);
  renameSync(modern.path('node_modules'), classic.path('node_modules'));
  tour(classic, false);
  rmSync(classic.path('lab.config.ts'));
  classic.write(
    'lab.config.js',
    "module.exports = require('bullet-heaven/lab').defineConfig({ games: { n: './n.js' } });",
  );
  classic.write(
    'n.js',
    `module.exports = require('bullet-heaven/lab').defineGame({
      stepsPerSecond: 1, randomInput: () => 1, create: ({ seed }) => ({ step: (n) => { seed += n; }, state: () => seed }),
    });`,
  );
  classic.write(
    'scenarios/grows.cjs',
    `const { atEnd, defineScenario } = require('bullet-heaven/lab');
    module.exports = defineScenario({
      id: 'grows', seconds: 2, input: 1, expect: (run) => [atEnd('it is 3', () => run.state() === 3)],
    });`,
  );
  rmSync(classic.path('scenarios/example.ts'));
  lab(classic.root, 'record n');
  lab(classic.root, 'scenario grows');
  shell(
    classic.root,
    `node -e "require('bullet-heaven/engine').World.name + require('bullet-heaven/lab').attach.name"`,
  );
}, 600_000);

test('from a git URL, the lab builds itself and works, and the game opens', async () => {
  const project = projectWith(`git+${pathToFileURL(copyOfCheckout().root)}`, 'module');
  tour(project, true);
  await expectGameToOpen(project);
}, 900_000);
