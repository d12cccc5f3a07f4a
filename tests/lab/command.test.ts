import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Sandbox, toy } from './sandbox.ts';

test('bad usage exits 2 with its cause, as one document', async () => {
  const box = new Sandbox();
  for (const [command, cause] of [
    ['scenaro', 'Did you mean "scenario"?'],
    ['scenario', 'or give --all'],
    ['scenario wal', 'Did you mean "wall"?'],
    ['scenario enemy:*', 'No scenario matches "enemy:*"'],
    ['scenario --all --contol', 'Did you mean "control"?'],
    ['scenario --all --game pong', 'There is no scenario of pong'],
    ['scenario --all --shard 4/3', '--shard takes I/N'],
    ['replay --all', 'There is no replay'],
    ['replay lost.json', 'lost.json does not exist'],
    ['record ping', 'Did you mean "pong"?'],
    ['record pong rich', 'too many'],
    ['record pong --seed -1', '--seed takes a whole number'],
    ['record pong --steps many', '--steps takes a whole number'],
    ['record pong --name ../out', 'cannot name a replay'],
    ['record pong --setup {', '--setup is not valid JSON'],
    ['bench rally', 'There is no baseline'],
    ['bench --update --no-gate', 'cannot be used with'],
  ]) {
    expect(await box.lab(command), command).toMatchObject({
      code: 2,
      ok: false,
      error: expect.stringContaining(cause),
    });
  }
});

test.each([
  ['export default {', 'cannot be built'],
  ['throw new Error("no")', 'lab.config.ts:1:'],
  ['export const games = {}', 'no default export'],
  ['export default { gmaes: {} }', 'Did you mean "games"?'],
  ['export default { games: {}, tolerances: { time: "5%" } }', 'tolerances.time'],
  [`export default { games: {} } //${'.'.repeat(1_000_000)}`, 'limit of 1 MB'],
])('a broken config is named, with its cause (%#)', async (config, cause) => {
  const { code, error } = await new Sandbox({ 'lab.config.ts': config }, null).lab('list');
  expect([code, error]).toEqual([2, expect.stringContaining(cause)]);
  expect(error).toMatch(/^lab\.config\.ts/);
});

test('a config with damage anywhere is read, or refused by name', async () => {
  const box = toy('');
  // Damage to the adapter's path leaves a sound config that names another file.
  const named = /^lab\.config\.ts(?!.*node:internal)|^[^\n]* does not exist$/s;
  const text = "export default { games: { toy: './toy.ts' }, tolerances: { time: 0.1 }, hangSeconds: 5 };";
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length), fc.nat(6), fc.string({ maxLength: 2 }), async (at, cut, added) => {
      box.write('lab.config.ts', text.slice(0, at) + added + text.slice(at + cut));
      const { code, error } = await box.lab('list');
      if (code !== 0) expect([code, error]).toEqual([2, expect.stringMatching(named)]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('a game that goes wrong fails its own check', () => {
  test.each([
    ['throw new Error("bang")', /^threw in step 3: Error: bang/],
    ['for (;;);', /^hung for 2 s in step 3/],
    ['process.exit(0)', /^called process.exit\(0\) in step 3/],
  ])('%s', async (fault, message) => {
    const box = toy('state.n++; /* fault */', { config: 'hangSeconds: 2' });
    for (const seed of [1, 2]) await box.lab(`record toy --steps 5 --seed ${seed}`);
    box.edit('toy.ts', '/* fault */', `if (seed === 1 && state.n === 3) ${fault}`);
    expect(await box.lab('replay --all --workers 1')).toMatchObject({
      code: 1,
      results: [{ status: 'failed', message: expect.stringMatching(message) }, { status: 'passed' }],
    });
  });

  test('and its text cannot colour the terminal or fake a line', async () => {
    const box = toy('', { adapter: String.raw`invariants: { '\u001b[31mred\nok': () => false },` });
    expect((await box.text('fuzz toy')).out).toContain(String.raw`\u001b[31mred\u000aok`);
  });
});

test("a project's own verb takes options, and spreads work over the pool", async () => {
  const verb = `export const square = (n) => { if (n === 3) process.exit(0); return n * n; };
export default async ({ most }, lab) =>
  (await lab.map('square', [1, 2, 3].slice(0, most))).map((job, n) => ({ id: 'n' + n, status: job.ok ? 'passed' : 'failed', message: '', ...job }));`;
  const config =
    "commands: { squares: { describe: 'Square', module: './verb.ts', options: { most: { type: 'number', describe: 'How many' } } } }";
  const box = toy('', { config, files: { 'verb.ts': verb } });
  expect((await box.text('--help')).out).toContain('lab squares');
  expect(await box.lab('squares --most 3')).toMatchObject({
    code: 1,
    results: [{ value: 1 }, { value: 4 }, { status: 'failed', reproduce: expect.stringMatching(/ squares --most 3$/) }],
  });
});

describe('as a process', () => {
  test('standard output is one document, whatever is printed, and a game runs in the root', async () => {
    const box = toy('console.log("from the game"); process.stdout.write("raw");', {
      config: 'alias: console.log("from the config")',
      top: "import { readFileSync } from 'node:fs'; readFileSync('src/level.txt');",
      files: { 'src/level.txt': '' },
    });
    const { code, out, err } = await box.start('record toy --steps 2 --json', 'src').ended;
    expect([code, JSON.parse(out).ok]).toEqual([0, true]);
    expect(err).toMatch(/from the config\s+from the game\s+raw/);
  });

  test('a command that is typed again never runs the code of the last time', async () => {
    const box = new Sandbox();
    box.edit('src/pong.ts', 'class Ball', 'console.log("old code"); class Ball');
    const run = () => box.start('scenario wall').ended;
    expect(await run()).toEqual(await run());
    box.edit('src/pong.ts', 'old code', 'new code');
    expect(await run()).toMatchObject({ code: 0, err: expect.stringMatching(/^(new code\n)+$/) });
  });

  test('a scenario that is typed again is played again, once, and fails if its game now does', async () => {
    const box = new Sandbox();
    box.write('luck.txt', 'good');
    const luck = 'const luck = require("node:fs").readFileSync("luck.txt", "utf8"); console.log(luck);';
    box.edit(
      'src/pong.ts',
      'class Ball {',
      `class Ball { luck = (() => { ${luck} if (luck === 'bad') throw Error(luck); })();`,
    );
    const run = () => box.start('scenario wall').ended;
    const first = await run();
    expect([first.code, await run()]).toEqual([0, first]);
    box.write('luck.txt', 'bad');
    expect(await run()).toMatchObject({ code: 1, out: expect.stringContaining('bad') });
  });

  test('a config that exits is no pass', async () => {
    const { code, out } = await toy('', { config: 'alias: process.exit(0)' }).start('list --json').ended;
    expect([code, JSON.parse(out).ok]).toEqual([2, false]);
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C during --update leaves every file whole, old or new', async () => {
    const box = toy('state.n += 1;');
    for (const seed of [1, 2]) await box.lab(`record toy --steps 5 --seed ${seed}`);
    const names = ['seed-1.replay.json', 'seed-2.replay.json'];
    const read = () => names.map((name) => box.read(`replays/toy/${name}`));
    const before = read();
    const stuckOnSecond = 'if ((process.firstSeed ??= seed) !== seed) { console.log("stuck"); for (;;); }';
    box.edit('toy.ts', 'state.n += 1;', `state.n += 2; ${stuckOnSecond}`);
    const { child, printed, ended } = box.start('replay --all --update --workers 1');
    await vi.waitFor(() => expect(printed.err).toContain('stuck'), 60_000);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    expect(readdirSync(box.path('replays/toy'))).toEqual(names);
    expect(read().filter((text) => before.includes(text))).toHaveLength(1);
    box.edit('toy.ts', stuckOnSecond, '');
    expect((await box.lab('replay --all')).results.map(({ status }) => status).sort()).toEqual(['failed', 'passed']);
  });
});

test('list names an adapter that is missing, and still lists the rest', async () => {
  const box = toy('');
  box.edit('lab.config.ts', 'games: {', "games: { gone: './gone.ts',");
  const { code, error, results } = await box.lab('list');
  expect([code, error]).toEqual([2, './gone.ts does not exist']);
  expect(results).toContainEqual(expect.objectContaining({ id: 'toy', kind: 'game' }));
});

test('an async invariant is refused, because it could never fail', async () => {
  const box = toy('', { adapter: 'invariants: { lazy: async () => false },' });
  expect(await box.lab('fuzz --runs 1')).toMatchObject({ code: 2, error: expect.stringContaining('is async') });
});
