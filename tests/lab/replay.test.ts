import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Sandbox, toy } from './sandbox.ts';

const RULES = 'src/pong.ts';

async function recorded(box = new Sandbox(), command = 'record pong --name smoke --seed 3 --steps 200') {
  const { code, first } = await box.lab(command);
  expect(code, first?.message).toBe(0);
  box.commit();
  return box;
}

describe('a replay', () => {
  test('is recorded, listed and verified, by id, glob or path, also from a subfolder and with CRLF', async () => {
    const box = new Sandbox();
    const file = 'replays/pong/smoke.replay.json';
    const { first } = await box.lab('record pong --name smoke --steps 50', 'src');
    expect(first).toMatchObject({ id: 'pong/smoke', status: 'passed', file });
    expect((await box.lab('list pong/*')).results).toMatchObject([{ id: 'pong/smoke', kind: 'replay' }]);
    box.write('src/from a player.json', box.read(file).replaceAll('\n', '\r\n'));
    for (const selector of ['pong/smoke', 'p*', '--all', `../${file}`, 'from a player.json']) {
      expect(await box.lab(['replay', selector], 'src')).toMatchObject({
        code: 0,
        ok: true,
        results: [{ steps: 50, checksum: first.checksum }],
      });
    }
  });

  test('that cannot be read makes the exit 2, and the others still run', async () => {
    const box = await recorded();
    box.write('replays/pong/cut.replay.json', box.read('replays/pong/smoke.replay.json').slice(0, 300));
    const { code, error, results } = await box.lab('replay --all');
    expect([code, error]).toEqual([2, 'replays/pong/cut.replay.json is cut short']);
    expect(results.map(({ status }) => status)).toEqual(['failed', 'passed']);
  });
});

describe('a divergence', () => {
  test('names the step, the field and both values, and draws both worlds', async () => {
    const box = await recorded();
    box.edit(RULES, 'left.score += 1', 'left.score += 2');
    const { code, first } = await box.lab('replay --all');
    expect(code).toBe(1);
    expect(first.divergence).toEqual({
      cause: 'changed',
      step: 150,
      entity: 'players.left',
      path: 'players.left.score',
      expected: 4,
      actual: 8,
    });
    expect(first.accept).toMatch(/replay pong\/smoke --update$/);
    const { frames } = box.stored('replay')[0].evidence;
    expect(frames.find(({ step }) => step === 150).expected.shapes).toHaveLength(4);
    expect(box.git('status', '--porcelain')).toBe(`M ${RULES}`);
  });

  test('names the system, and the exact step between two checksums of a long replay', async () => {
    const box = await recorded(new Sandbox(), 'record rich --name long --steps 10001');
    box.edit(RULES, 'ball.y += ball.vy;', 'ball.y += ball.vy + (pong.time === 77 && i === 2 ? 0.25 : 0);');
    const { divergence } = (await box.lab('replay --all')).first;
    expect(divergence).toMatchObject({
      cause: 'changed',
      step: 77,
      system: 'moveBalls',
      entity: 'balls.2',
      path: 'balls.2.y',
    });
    expect(divergence.actual - divergence.expected).toBe(0.25);
  });

  test('is layout if only a property came, and behaviour if an element or a later value did', async () => {
    const box = await recorded();
    box.edit(RULES, 'time: 0,', 'time: 0, title: "Pong",');
    const { code, first } = await box.lab('replay --all');
    expect([code, first.divergence]).toMatchObject([1, { cause: 'layout', step: 1, path: 'title' }]);
    box.edit(RULES, 'pong.time++;', 'pong.time++; if (pong.time === 199) pong.balls.push(new Ball(0));');
    expect((await box.lab('replay --all')).first.divergence).toMatchObject({
      cause: 'changed',
      step: 199,
      path: 'balls.length',
      expected: 4,
      actual: 5,
    });
  });

  test('is not made by a refactor', async () => {
    const box = await recorded();
    box.edit(RULES, '  x = 0;\n  y = 0;', '  y = 0;\n  x = 0;');
    box.edit(RULES, 'ball.x += ball.vx;', 'ball.x = ball.vx + ball.x;');
    expect((await box.lab('replay --all')).code).toBe(0);
  });

  test('without the commit still has its step, and says what was lacking', async () => {
    const box = new Sandbox();
    await box.lab('record pong --name smoke --steps 200');
    box.commit();
    box.edit(RULES, 'left.score += 1', 'left.score += 2');
    box.commit();
    const clone = new Sandbox({}, null);
    clone.git('clone', '-q', '--depth', '1', pathToFileURL(box.root).href, '.');
    const outside = new Sandbox({
      [RULES]: box.read(RULES),
      'replays/pong/smoke.replay.json': box.read('replays/pong/smoke.replay.json'),
    });
    for (const [project, lack] of [
      [clone, 'git fetch --unshallow'],
      [outside, 'not in a git repository'],
    ] as const) {
      const { code, first } = await project.lab('replay --all');
      expect([code, first.divergence]).toEqual([1, { cause: 'changed', step: 150 }]);
      expect(first.message).toContain(lack);
    }
    expect((await box.lab('replay --all --against HEAD')).first.message).toContain(
      'does not give the recorded checksums',
    );
    expect((await box.lab('replay --all --against HEAD~1')).first.divergence.path).toBe('players.left.score');
    expect((await box.lab('replay --all --against nowhere')).code).toBe(2);
  });

  test("is explained with the old commit's own dependencies, in a project below the repository's top", async () => {
    const lock = (folder: string) => ({
      'game/package.json': JSON.stringify({ dependencies: { gravity: `file:${folder}` } }),
      'game/package-lock.json': JSON.stringify({
        lockfileVersion: 3,
        packages: {
          '': { dependencies: { gravity: `file:${folder}` } },
          [folder]: {},
          'node_modules/gravity': { resolved: folder, link: true },
        },
      }),
    });
    const game = toy('state.n += gravity', { top: "import gravity from 'gravity';" });
    const library = {
      'game/old/package.json': '{}',
      'game/old/index.js': 'module.exports = 9',
      'game/node_modules/gravity/index.js': 'module.exports = 9',
    };
    const box = new Sandbox(
      {
        'game/toy.ts': game.read('toy.ts'),
        'game/lab.config.ts': game.read('lab.config.ts'),
        ...library,
        ...lock('old'),
      },
      null,
    );
    await box.lab('record toy', 'game');
    box.commit();
    for (const [file, text] of Object.entries({
      ...lock('new'),
      'game/node_modules/gravity/index.js': 'module.exports = 10',
    }))
      box.write(file, text);
    const { first } = await box.lab('replay --all', 'game');
    expect(first.divergence).toMatchObject({ step: 1, path: 'n', expected: 9, actual: 10 });
    expect(first.details).toContain('Its package-lock.json differs, so it ran with its own dependencies.');
  });
});

describe('a game that is not deterministic', () => {
  test.each([
    ['Math.random()', 'virtual: true,'],
    ['Date.now()', 'virtual: true,'],
    ['new Date().getTime()', 'virtual: true,'],
    ['performance.now()', "ignore: ['marks.*.at'],"],
    ['Number(process.hrtime.bigint())', "ignore: ['marks.*.at'],"],
  ])('by %s is told the field, and cured by %s', async (source, cure) => {
    const box = toy(`if (++state.n === 5) state.marks[0].at = ${source};`, {
      state: '{ n: 0, marks: [{ at: 0 }] }',
      adapter: '/* cure */',
    });
    expect((await box.lab('record toy --steps 20')).first.message).toContain('will not verify');
    const before = box.read('replays/toy/seed-1.replay.json');
    const { code, first } = await box.lab('replay --all');
    expect([code, first.divergence]).toMatchObject([1, { cause: 'nondeterministic', step: 5, path: 'marks.0.at' }]);
    expect(first.details).toContain(`  ${cure}`);
    expect((await box.lab('replay --all --update')).code).toBe(1);
    expect(box.read('replays/toy/seed-1.replay.json')).toBe(before);

    box.edit('toy.ts', '/* cure */', cure);
    expect((await box.lab('replay --all --update')).code).toBe(0);
    expect((await box.lab('replay --all')).code).toBe(0);
  });
});

describe('--update', () => {
  test('keeps the input, and says how the outcome changed', async () => {
    const box = await recorded(new Sandbox(), 'record rich --name a --random --steps 400');
    box.edit(RULES, 'left.score += 1', 'left.score += 2');
    expect((await box.lab('replay --all --update')).first.message).toBe(
      'recorded again from the same input; score 8 -> 16',
    );
    expect((await box.lab('replay --all')).code).toBe(0);
  });

  test('does not turn a victory into anything else', async () => {
    const box = await recorded(new Sandbox(), 'record rich --name a --random --steps 400');
    box.edit(RULES, 'left.score += 1', 'left.score += 0');
    const { code, first } = await box.lab('replay --all --update');
    expect([code, first.message]).toEqual([
      1,
      'the outcome is not the required one: result must be victory and is unfinished',
    ]);
    expect(box.git('status', '--porcelain')).toBe(`M ${RULES}`);
  });

  test("plays a bot's replay afresh, on a later seed if it must", async () => {
    const box = await recorded(new Sandbox(), 'record rich --name a --steps 400 --require score>=8');
    box.edit('rich.lab.ts', 'setup?.balls', 'seed < 4 ? 1 : 5');
    const { code, first } = await box.lab('replay --all --update');
    expect([code, first.message]).toEqual([0, expect.stringContaining('afresh, on seed 4')]);
    expect((await box.lab('replay --all')).first.outcome.score).toBe(10);
  });
});

test('--restore finds what a snapshot forgets, and needs snapshots', async () => {
  const box = await recorded(await recorded(), 'record rich --name a --pause 30');
  expect((await box.lab('replay rich/a --restore')).code).toBe(0);
  expect((await box.lab('replay pong/smoke --restore')).code).toBe(2);
  box.edit('rich.lab.ts', 'pong.time = saved.time;', '');
  expect(await box.lab('replay rich/a --restore')).toMatchObject({
    code: 1,
    first: { divergence: { path: 'time', actual: 0 } },
  });
});

test('fuzzing shrinks a failure to the steps that cause it, and leaves a replay that fails in the same way', async () => {
  const box = toy('if (input === state.n) state.n++; else if (input === 9 && state.n < 3) state.n = 0;', {
    adapter: "invariants: { 'the lock stays shut': ({ n }) => n < 8 },",
  });
  const [one, two] = [await box.lab('fuzz toy --workers 1'), await box.lab('fuzz toy --workers 2')];
  expect(one).toMatchObject({ code: 1, first: { invariant: 'the lock stays shut', steps: 8 } });
  expect(two.first.file).toBe(one.first.file);
  expect(await box.lab(['replay', one.first.file])).toMatchObject({
    code: 1,
    first: { invariant: 'the lock stays shut', steps: 8 },
  });
  expect((await box.lab('fuzz toy --steps 7')).code).toBe(0);
});
