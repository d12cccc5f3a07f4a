import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../lab/browser/launch.ts';
import { writeReport } from '../../lab/report/html.ts';
import { comparePictures } from '../../lab/visual/compare.ts';
import { Sandbox } from '../lab/sandbox.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

const made = (id, more = {}) => ({
  id,
  verb: 'scenario',
  status: 'passed',
  message: 'held',
  at: '2030-01-02T00:00:00Z',
  ...more,
});

async function open(project) {
  const page = await browser.newPage();
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error));
  page.on('console', (entry) => troubles.push(entry.text()));
  page.on(
    'request',
    (request) => /^(data:|blob:|file:.*index\.html)/.test(request.url()) || troubles.push(request.url()),
  );
  onTestFinished(() => page.close().then(() => expect(troubles).toEqual([])));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(project.path('reports/index.html')).href);
  await page.waitForSelector('main h2');
  const texts = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  const shows = (name) =>
    page.waitForFunction((text) => document.querySelector('main h2 a')?.textContent === text, {}, name);
  const visit = (name) => page.click(`nav a[title="${name}"]`).then(() => shows(name));
  return { page, texts, shows, visit };
}

test('each kind of result shows its evidence, accessibly, in light and dark', async () => {
  const project = new Sandbox();
  await project.lab('record rich --name rally --steps 200');
  project.commit();
  project.edit('src/pong.ts', '< 150', '< 160');
  await project.lab('replay --all');
  await project.lab('scenario wall');
  const [dark, marked] = [0, 255].map((red) =>
    PNG.sync.write({ width: 40, height: 30, data: Buffer.alloc(4800, 'AAAA/w==', 'base64').fill(red, 0, 1) }),
  );
  const { pictures } = comparePictures(dark, marked, 'a.png');
  const charts = [
    {
      title: 'Time',
      xLabel: 'step',
      yLabel: 'ms',
      series: [
        {
          name: 'today',
          points: [
            [1, 1],
            [2, 3],
          ],
        },
      ],
      limit: { name: 'the budget', y: 16 },
    },
  ];
  const tables = [
    { title: 'Wins', columns: ['ship', 'wins'], rows: [['wisp', { value: 50, low: 40, high: 60, unit: '%' }]] },
  ];
  await writeReport(project.root, [
    ...['replay', 'scenario'].flatMap((verb) => project.stored(verb)),
    made('menu', { verb: 'visual', status: 'failed', evidence: { pictures } }),
    made('crowd', {
      verb: 'bench',
      stepMs: { p50: 1, p95: 2, p99: 3, max: 4 },
      systemMs: { move: 1 },
      tables,
      evidence: { charts },
    }),
  ]);
  const { page, texts, visit } = await open(project);
  await page.evaluate(axe.source);
  const audit = async () => {
    for (const value of ['light', 'dark']) {
      await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), value);
      expect(
        await page.evaluate(
          'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))',
        ),
      ).toEqual([]);
    }
  };
  expect(await texts('main h2')).toEqual(['3 of 4 checks failed']);
  await audit();

  await visit('rich/rally');
  expect((await texts('.facts dd')).slice(1, 4)).toEqual(['bounceBalls', 'balls.0', 'vx']);
  expect(await texts('.focus text')).toEqual(['balls.0']);
  await page.focus('.controls input');
  await page.keyboard.press('End');
  expect((await texts('.controls output'))[0]).toMatch(/120 steps after/);
  for (const side of ['expected', 'actual']) expect(await page.$$(`.world .${side} path`)).toHaveLength(4);
  await audit();

  await visit('wall');
  expect((await texts('.side')).join()).toBe('expectedat most 150,actual153');
  await audit();

  await visit('menu');
  await page.click('::-p-text(Slider)');
  expect(await page.$$eval('.wipe img', (all) => all.map(({ naturalWidth }) => naturalWidth))).toEqual([40, 40]);
  await audit();

  await visit('crowd');
  expect((await texts('.u-legend')).join()).toMatch(/today.*the budget/);
  expect(await texts('td:has(.interval)')).toEqual(['50%40 to 60']);
  await audit();
});

test('among 1,000 results, failures come first, words stay text, and search, keys and links work', async () => {
  const project = new Sandbox({}, null);
  const hostile = '</script><img src=x onerror=alert(1)><!--\x1b[31m';
  const shown = hostile.replace('\x1b', '\\u001b');
  const commit = (digit) => ({ id: digit.repeat(40), dirty: false });
  await writeReport(project.root, [
    ...Array.from({ length: 998 }, (_, index) => made(`case ${index}`, { commit: commit('a') })),
    made('older', { commit: commit('b'), at: '2030-01-01T00:00:00Z' }),
    made(hostile, {
      status: 'failed',
      message: hostile,
      details: [hostile],
      reproduce: hostile,
      evidence: { notes: hostile },
    }),
  ]);
  const { page, texts, shows } = await open(project);
  await page.keyboard.press('j');
  await shows(shown);
  expect(await texts('main :is(.message, .notes, pre, .command code)')).toEqual([shown, shown, shown, shown]);
  expect(await page.$('img')).toBeNull();
  await page.reload();
  await shows(shown);

  await page.keyboard.type('/case 99');
  expect(await texts('nav a:not([hidden]) .name')).toHaveLength(17);
  await page.keyboard.press('Tab');
  expect(await texts('a:focus .name')).toEqual(['case 99']);
  await page.keyboard.press('Enter');
  await shows('case 99');
  await page.keyboard.press('ArrowDown');
  await shows('case 199');
  await page.keyboard.type('/stale\n');
  await shows('older');
  expect((await texts('.origin'))[0]).toMatch(/commit b{10}.*stale: the latest run was on a{10}/);
});
