import { existsSync, readdirSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { launchBrowser } from '../../lab/browser/launch.ts';
import { openSite } from '../../lab/browser/site.ts';
import { runLab } from '../../lab/cli/main.ts';
import { Project } from '../../lab/project/project.ts';
import { shooter } from './shooter.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());
vi.stubEnv('BROWSER', 'none');

/** Runs a command with `--open`, and gives the page that it serves. */
async function opened(project, command, use) {
  const stop = new AbortController();
  let said = '';
  const err = (text) => {
    said += text;
  };
  const running = runLab([...command.split(' '), '--open'], {
    cwd: project.root,
    out: () => {},
    err,
    signal: stop.signal,
  });
  await expect.poll(() => said, { timeout: 60_000 }).toMatch(/\n/);
  const page = await browser.newPage();
  await page.goto(/http:\/\/127\.0\.0\.1:\S+/.exec(said)?.[0] ?? said);
  await use(page).finally(() => stop.abort());
  expect(await running).toBe(0);
  await page.close();
}

const says = (page, text) => page.waitForFunction(`document.querySelector('output')?.textContent === '${text}'`);

test('real play is saved as a replay that verifies in Node, and plays again in the page', async () => {
  const project = shooter();
  const site = await openSite(await Project.around(project.root), project.path('index.html'));
  const downloadBehavior = { policy: 'allow', downloadPath: project.path('saved') };
  const context = await browser.createBrowserContext({ downloadBehavior });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.waitForFunction('globalThis.run?.bullets.length > 2');
  await page.keyboard.press('ArrowRight');
  await page.waitForFunction('run.x > 60');
  expect(await page.evaluate('new Date().getFullYear()')).toBe(new Date().getFullYear());
  await page.keyboard.press('F8');
  const saved = () => (existsSync(project.path('saved')) ? readdirSync(project.path('saved')).join() : '');
  await expect.poll(saved, { timeout: 60_000 }).toMatch(/^play-\d+\.replay\.json$/);
  await context.close();
  site.close();

  const command = `replay saved/${saved()}`;
  const { code, first } = await project.lab(command);
  expect(code, first.message).toBe(0);
  expect(first.steps).toBeGreaterThan(60);
  await opened(project, command, (watcher) => says(watcher, `Step ${first.steps} of ${first.steps}`));

  project.edit('shooter.lab.ts', 'x += 1', 'x += 2');
  expect(await project.lab(command)).toMatchObject({ code: 1, first: { divergence: { cause: 'changed' } } });
  project.edit('lab.config.ts', '{ shooter', "{ other: './shooter.lab.ts', shooter");
  expect((await project.lab(command)).error).toMatch(/does not name its game/);
  expect((await project.lab(`${command} --game shooter`)).code).toBe(1);
});

test('a scenario is played in the page, whose own loop never starts', async () => {
  await opened(shooter(), 'scenario gun:fire', async (page) => {
    await says(page, 'Step 60 of 60');
    expect(await page.evaluate('globalThis.run')).toBeUndefined();
    expect(await page.$eval('canvas', (canvas) => canvas.getContext('2d').getImageData(22, 85, 1, 1).data[0])).toBe(
      255,
    );
  });
});

test('a game without a page, and a page that cannot be built, say so', async () => {
  const project = shooter();
  project.edit('page.ts', './shooter.lab.ts', './absent.ts');
  expect((await project.lab('scenario gun:fire --open')).error).toMatch(/^index\.html cannot be built: .*absent\.ts/s);
  project.edit('shooter.lab.ts', "page: './index.html',", '');
  expect((await project.lab('scenario gun:fire --open')).error).toMatch(/names no page/);
});
