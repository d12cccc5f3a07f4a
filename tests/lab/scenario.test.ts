import { expect, test, vi } from 'vitest';
import { runLab } from '../../lab/cli/main.ts';
import { Sandbox } from './sandbox.ts';

const scenario = (fields: string) =>
  `import * as lab from 'bullet-heaven/lab'; export default lab.defineScenario({ seconds: 1, ${fields} });`;

test('a pass prints its timeline, and a failure its step, values, events and replay', async () => {
  const box = new Sandbox();
  expect(await box.text('scenario wall')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/2\.50 s +step 150 +player#1 scored 4/),
  });
  box.edit('src/pong.ts', 'ball.vx = -ball.vx;', 'ball.vx = ball.x < 0 ? 200 : -ball.vx;');
  const { code, out } = await box.text('scenario wall');
  expect(code).toBe(1);
  expect(out).toMatch(
    /step 152: always: the ball is within the walls\s+expected: at most 150\s+actual: +250\s+The events that led there:\s+2\.50 s/,
  );
  expect(out).toMatch(/Reproduce: .*scenario wall\n/);
  expect((await box.lab(['replay', box.stored('scenario')[0].file])).first).toMatchObject({
    status: 'passed',
    steps: 152,
  });
});

test('--control fails a scenario that does not depend on its subject', async () => {
  const { code, results } = await new Sandbox().lab('scenario --all --control');
  expect([code, ...results.map(({ id, status }) => `${id} ${status}`)]).toEqual([1, 'wall passed', 'paddle failed']);
});

test('a scenario is also a replay, which follows it when it is updated', async () => {
  const box = new Sandbox();
  expect((await box.lab('record --scenario paddle')).first).toMatchObject({ id: 'rich/paddle', steps: 60 });
  box.edit('src/pong.ts', 'vx = 3', 'vx = 2');
  expect((await box.lab('replay --all --update')).first.message).toContain('paddle was played afresh');
});

test('each broken scenario is an error of its own, and the rest run', async () => {
  const box = new Sandbox({
    'scenarios/rich/empty.ts': scenario("id: 'empty', expect: () => []"),
    'scenarios/rich/bare.ts': scenario("id: 'bare', expect: () => [lab.event('scored')]"),
    'scenarios/rich/syntax.ts': 'export default {',
    'scenarios/rich/twin.ts': scenario("id: 'wall', expect: () => []"),
    'scenarios/homeless.ts': scenario("id: 'homeless', expect: () => []"),
  });
  const { code, error, results } = await box.lab('scenario --all');
  expect(code).toBe(2);
  expect(results.filter(({ status }) => status === 'passed')).toHaveLength(2);
  for (const { reproduce } of results.filter(({ status }) => status === 'failed'))
    expect(reproduce).toMatch(/ (list|scenario \w+)$/);
  for (const cause of [
    'empty expects nothing',
    'not an expectation',
    'syntax.ts cannot be loaded',
    'already declared',
    'needs a "game"',
  ]) {
    expect(error).toContain(cause);
  }
});

test('the report forgets a file that could not be loaded as soon as it can be', async () => {
  const box = new Sandbox({ 'scenarios/rich/helper.ts': 'export const' });
  expect([(await box.lab('scenario wall')).code, (await box.lab('report')).code]).toEqual([2, 1]);
  box.write('scenarios/rich/helper.ts', 'export const a = 1;');
  expect([(await box.lab('scenario wall')).code, (await box.lab('report')).code]).toEqual([0, 0]);
});

test('shards and workers change no result', async () => {
  const box = new Sandbox();
  const run = async (options: string) =>
    (await box.lab(`scenario --all ${options}`)).results.map(
      ({ id, status, checksum }) => `${id} ${status} ${checksum}`,
    );
  const shards = [await run('--shard 1/3'), await run('--shard 2/3'), await run('--shard 3/3')];
  expect(shards.map(({ length }) => length)).toEqual([1, 1, 0]);
  expect(shards.flat().sort()).toEqual((await run('--workers 1')).sort());
});

test('--watch runs again when a file is saved, also after a syntax error', async () => {
  const [box, stop] = [new Sandbox(), new AbortController()];
  let printed = '';
  const print = (text: string) => {
    printed += text;
  };
  const watching = runLab(['scenario', 'wall', '--watch'], {
    cwd: box.root,
    out: print,
    err: print,
    signal: stop.signal,
  });
  const shows = (text: string) => vi.waitFor(() => expect(printed).toContain(text), 60_000);
  await shows('1 passed');
  box.edit('src/pong.ts', 'vx = 3;', 'vx = ;');
  await shows('cannot be built');
  box.edit('src/pong.ts', 'vx = ;', 'vx = 0;');
  await shows('1 failed');
  stop.abort();
  await watching;
});
