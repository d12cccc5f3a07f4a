import { cpSync, readdirSync, rmSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResult } from '../../lab/report/stored.ts';
import { Sandbox, toy } from './sandbox.ts';

const essence = ({ results }) =>
  results.map(({ id, status, message, checksum }) => [id, status, message, checksum]).sort();

test('three shards merged give the results of one run, and a missing shard fails', async () => {
  const project = toy('state.n += input;');
  for (const seed of [1, 2, 3, 4]) await project.lab(`record toy --seed ${seed} --steps 20`);
  project.edit('toy.ts', 'state.n += input;', 'state.n += input + Number(seed === 3);');
  const whole = await project.lab('replay --all');
  expect(whole.results.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed', 'passed']);
  rmSync(project.path('reports'), { recursive: true });
  for (const shard of [1, 2, 3]) {
    await project.lab(`replay --all --shard ${shard}/3`);
    cpSync(project.path('reports'), project.path(`shards/${shard}`), { recursive: true });
    rmSync(project.path('reports'), { recursive: true });
  }

  const merged = await project.lab('report --merge shards/1 shards/2 shards/3');
  expect([merged.code, essence(merged)]).toEqual([1, essence(whole)]);
  expect(essence(await project.lab('report --merge shards'))).toEqual(essence(whole));

  const short = await project.lab('report --merge shards/1 shards/2');
  expect(short.code).toBe(1);
  expect(short.results.filter(({ status }) => status === 'failed')).toMatchObject([
    { message: expect.stringMatching(/shard 3\/3 is missing/) },
  ]);
  expect(project.read('reports/index.html')).toContain('shard 3/3 is missing');
  expect(await project.lab('report --merge shards/1 absent')).toMatchObject({
    code: 2,
    error: 'absent does not exist',
  });
});

test('a run of everything drops the results of checks that are gone, and keeps those of other kinds', async () => {
  const project = new Sandbox();
  for (const name of ['a', 'b']) await project.lab(`record rich --name ${name} --steps 20`);
  await project.lab('replay --all --restore');
  await project.lab('replay --all');
  rmSync(project.path('replays/rich/b.replay.json'));
  await project.lab('replay --all');
  const names = project.stored('replay').map(({ id, variant = '' }) => `${id} ${variant}`);
  expect(names.sort()).toEqual(['rich/a ', 'rich/a restore', 'rich/b restore']);
  expect(project.read('reports/index.html').match(/"verb":"replay"/g)).toHaveLength(3);
});

test("JUnit and Markdown keep a game's words as text, and the summary lists what was accepted", async () => {
  const project = new Sandbox();
  await project.lab('record rich --name rally --steps 400');
  project.commit();
  project.edit('src/pong.ts', 'vx = 3', 'vx = 9');
  await project.lab('replay --all --update');
  project.edit(
    'src/pong.ts',
    'pong.time++;',
    String.raw`throw new Error('</pre></script><b>\x1b[31m\0\ud800 & "@all"');`,
  );
  await project.lab('scenario wall');

  const { code, out } = await project.text('report --junit out/junit.xml --markdown summary.md --against HEAD');
  expect(code).toBe(1);
  expect(out).toMatch(/2 passed, 1 failed\n$/);
  const { root } = parseXml(project.read('out/junit.xml'));
  expect(root.attributes).toMatchObject({ tests: '3', failures: '1' });
  expect(root.text).toContain(String.raw`</pre></script><b>\u001b[31m\u0000\ud800 & "@all"`);
  const summary = project.read('summary.md');
  expect(summary).toMatch(/^## Lab: 1 failed, 2 passed/);
  expect(summary).toContain(String.raw`&lt;/pre&gt;&lt;/script&gt;&lt;b&gt;\u001b[31m`);
  expect(summary).toMatch(/\| <code>rich\/rally<\/code> \| <code>.*score \d+ -&gt; \d+/);
});

test('a damaged result is a failure that names its file, and the others are still reported', async () => {
  const project = new Sandbox();
  expect((await project.lab('report')).error).toMatch(/no results/);
  await project.lab('scenario --all');
  const [name] = readdirSync(project.path('reports/results/scenario'));
  const file = `reports/results/scenario/${name}`;
  const text = project.read(file);
  const read = (changed) => {
    project.write(file, changed);
    return readResult(project.path(file), file);
  };
  expect(read(`\ufeff${JSON.stringify(JSON.parse(text), null, 1).replaceAll('\n', '\r\n')}`)).toMatchObject(
    JSON.parse(text).result,
  );
  const cut = fc.property(fc.nat(text.length - 1), (length) => {
    expect(read(text.slice(0, length))).toMatchObject({ unchecked: true, message: expect.stringContaining(file) });
  });
  fc.assert(cut, { seed: 1, numRuns: 30 });
  expect(read(text.replace('"version":1', '"version":2')).message).toMatch(/newer format/);
  expect(read(text.replace('"verb":"scenario"', '"verb":"../x"')).message).toMatch(/damaged at "result.verb"/);
  expect(
    read(text.replace('"evidence":{', `"evidence":{"deep":${'['.repeat(1e5)}${']'.repeat(1e5)},`)).message,
  ).toMatch(/limit of \d+ levels/);

  const { code, results } = await project.lab('report');
  expect([code, results.map(({ status }) => status).sort()]).toEqual([2, ['failed', 'passed']]);
});
