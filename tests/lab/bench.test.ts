import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBaseline, THIS_ENGINE, writeBaseline } from '../../lab/bench/baseline.ts';
import { Gate } from '../../lab/bench/gate.ts';
import { LabError } from '../../lab/error.ts';
import { Lab } from '../../lab/lab.ts';
import { Project } from '../../lab/project/project.ts';
import { Sandbox, toy } from './sandbox.ts';

const FILE = 'baselines/bench/rally.json';

test('a benchmark reports its figures, and outside git fails on counters and allocation alone', async () => {
  const box = new Sandbox();
  const { code, first } = await box.lab('bench rally --update');
  expect(code).toBe(0);
  expect(first).toMatchObject({
    perStep: { moves: 200 },
    bodies: 200,
    steps: 200,
    peers: { idle: { ratio: expect.any(Number) } },
  });
  expect(Object.keys(first.stepMs)).toEqual(['p50', 'p95', 'p99', 'max']);
  expect(Object.keys(first.systemMs)).toEqual(['movePaddle', 'moveBalls', 'bounceBalls']);

  box.edit('src/pong.ts', 'ball.x += ball.vx;', 'ball.x += ball.vx; globalThis.trail = [ball.x, ball.y];');
  box.edit('rich.lab.ts', 'moves += pong.balls.length', 'moves += pong.balls.length + 5');
  const grown = await box.lab('bench rally');
  expect(grown.code).toBe(1);
  expect(grown.first.message).toMatch(/^moves grew from 200 to 205 \(\+2\.5%\); allocation in bytes a step grew/);
  expect(grown.first.allocatedBytesPerStep).toBeGreaterThan(200 * 32);
  expect(grown.first.details[0]).toContain('not in a git repository, so only counters gate');
});

test('time is compared with the commit that accepted the baseline, which a shallow clone lacks', async () => {
  const box = toy('state.n += input;', { config: 'gateSeconds: 0.1, tolerances: { time: 100 }' });
  await box.lab('record toy');
  expect((await box.lab('bench --update')).first.id).toBe('toy/seed-1');
  box.commit();
  const commit = box.git('rev-parse', 'HEAD');
  box.edit('toy.ts', 'state.n += input;', '// The sum so far.\n state.n += input;');
  box.commit();
  expect(await box.lab('bench')).toMatchObject({ code: 0, first: { timing: { commit, ratio: 1, pairs: 0 } } });
  box.edit('toy.ts', 'state.n += input;', 'state.n -= -input;');
  expect(await box.lab('bench')).toMatchObject({ code: 0, first: { timing: { commit, pairs: 2, uncertain: true } } });
  expect(box.stored('bench')[0].evidence.charts[0].series.map(({ name }) => name)).toEqual([
    'today',
    commit.slice(0, 10),
  ]);

  const clone = new Sandbox({}, null);
  clone.git('clone', '-q', '--depth', '1', pathToFileURL(box.root).href, '.');
  expect(await clone.lab('bench')).toMatchObject({ code: 2, error: expect.stringContaining('git fetch --unshallow') });
});

test('a repository that git refuses to read is an error, and no reason to skip the gate on time', async () => {
  const box = new Sandbox({ '.git': 'gitdir: nowhere' });
  expect(await box.lab('bench rally --update')).toMatchObject({
    code: 2,
    error: expect.stringContaining('git refuses'),
  });
});

test("an accepted commit that throws on today's input is an error, which --update gets past", async () => {
  const box = toy('state.n += input.valueOf();');
  await box.lab('record toy --steps 10');
  await box.lab('bench --update');
  box.commit();
  box.edit('toy.ts', 'input.valueOf()', '1');
  box.edit('toy.ts', 'Math.floor(random() * 10)', 'null');
  await box.lab('record toy --steps 10');
  expect(await box.lab('bench')).toMatchObject({ code: 2, error: expect.stringContaining('cannot run it') });
  expect((await box.lab('bench --update')).code).toBe(0);
});

test('a game that allows one world for each load of its modules is measured on fresh ones', async () => {
  const top = 'let made = 0; const once = () => { if (made++) throw new Error("Already started"); return { n: 0 }; };';
  const box = toy('state.n += input;', { top, state: 'once()' });
  await box.lab('record toy --steps 10');
  expect((await box.lab('bench --no-gate')).code).toBe(0);
});

test('samples that do different work fail', async () => {
  const box = toy('state.n = Math.random();');
  await box.lab('record toy');
  expect(await box.lab('bench --no-gate')).toMatchObject({
    code: 1,
    first: { message: expect.stringContaining('same work') },
  });
});

/** The gate's verdict on a benchmark whose figures are given. The accepted commit takes 1 ms and 1,000 bytes. */
async function verdict(box: Sandbox, ms: number, options = {}, figures = {}) {
  const lab = new Lab(await Project.around(box.root), { cwd: box.root });
  const rivalIn = async () => ({ time: async () => 1, allocation: async () => 1000 });
  const contender = {
    counters: { hits: 10 },
    allocatedBytesPerStep: 1000,
    engine: THIS_ENGINE,
    time: async () => ms,
    rivalIn,
    ...figures,
  };
  return new Gate(lab, 'rally', ['rally'], options).judge(contender).finally(() => lab.close());
}

test('a slowdown fails, and is accepted only with a reason, which the baseline keeps with the ratio', async () => {
  const box = new Sandbox();
  await verdict(box, 1, { update: true });
  box.commit();
  expect((await verdict(box, 1.04)).status).toBe('passed');
  expect((await verdict(box, 1.06)).status).toBe('failed');
  expect((await verdict(box, 1.06, { update: true })).status).toBe('failed');
  expect((await verdict(box, 1, { update: true }, { counters: { hits: 11 } })).status).toBe('failed');
  expect(box.git('status', '--porcelain')).toBe('');
  expect((await verdict(box, 1.06, { update: true, reason: 'More balls' })).status).toBe('passed');
  expect(readBaseline(box.root, FILE)).toMatchObject({ reason: 'More balls', time: { ratio: expect.closeTo(1.06) } });
});

test('the same code cannot fail on time, and very brief steps fail only past what can be measured', async () => {
  const box = new Sandbox();
  await verdict(box, 1, { update: true });
  box.commit();
  const rivalIn = async () => ({ isSame: true, time: async () => 1, allocation: async () => 1000 });
  expect((await verdict(box, 3, {}, { rivalIn })).status).toBe('passed');
  expect((await verdict(box, 3, {}, { rivalIn, counters: { hits: 11 } })).status).toBe('failed');
  expect((await verdict(box, 1.1, {}, { resolution: 0.15 })).status).toBe('passed');
  expect((await verdict(box, 1.2, {}, { resolution: 0.15 })).status).toBe('failed');
});

test("allocation from another engine gives way to the accepted commit's, measured here", async () => {
  const box = new Sandbox();
  await verdict(box, 1, { update: true }, { engine: 'V8 1.0 vax', allocatedBytesPerStep: 10 });
  box.commit();
  expect((await verdict(box, 1)).status).toBe('passed');
  expect((await verdict(box, 1, {}, { allocatedBytesPerStep: 1100 })).status).toBe('failed');
});

test('a baseline reads the same as Windows saves it, and damage is refused by name', () => {
  const box = new Sandbox({}, null);
  writeBaseline(box.root, FILE, { counters: { hits: 1.5 }, engine: THIS_ENGINE, time: 'first' });
  const [text, whole] = [box.read(FILE), readBaseline(box.root, FILE)];
  const read = (changed: string) => {
    box.write(FILE, changed);
    return readBaseline(box.root, FILE);
  };
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(whole);
  expect(() => read(text.replace('"version": 1', '"version": 2'))).toThrow('newer format');
  expect(() => read(text + ' '.repeat(1_000_000))).toThrow('limit of 1 MB');
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 3 }), (at, cut, added) => {
      try {
        return read(text.slice(0, at) + added + text.slice(at + cut))?.version === 1;
      } catch (error) {
        return error instanceof LabError && error.message.startsWith(`${FILE} is `);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
