import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arenaFiles, arenaGame, fileOf } from '../../../tests/arena.ts';
import { inspectContent, jsonSchemaOf } from '../../content/load.ts';
import { formatProblem } from '../../content/problem.ts';
import { MAX_FILE_CHARACTERS, MAX_NESTING } from '../../content/source-file.ts';
import { createArenaGame } from '../game.ts';
import { cardOf } from '../progression/card.ts';
import { arenaFormat } from './format.ts';

const { book } = arenaGame;
const problemsWith = (text, name = 'mod.json') =>
  inspectContent({ ...arenaFiles, [name]: text }, arenaFormat).problems.map(formatProblem);
const upgrade = (name, more) => ({ id: `upgrade:${name}`, name, description: name, ...more });

test('the game has its full cast, and each school eight upgrades with one capstone', () => {
  const least = { ship: 4, weapon: 12, enemy: 16, adaptation: 16, boss: 3, school: 8, upgrade: 76, environment: 4 };
  for (const kind in least) expect(book.catalogue.all(kind).length, kind).toBeGreaterThanOrEqual(least[kind]);
  for (const school of book.catalogue.all('school')) {
    const upgrades = book.catalogue.all('upgrade').filter(({ id }) => `school:${book.schoolOf(id)}` === school.id);
    expect(upgrades.length, school.id).toBeGreaterThanOrEqual(8);
    expect(
      upgrades.filter(({ capstone }) => capstone),
      school.id,
    ).toHaveLength(1);
    expect(upgrades.filter(({ effects }) => effects.length > 0).length, school.id).toBeGreaterThanOrEqual(4);
  }
});

test('no item is another with different numbers', () => {
  const outline = (value) =>
    JSON.stringify(value, (_, item) => (typeof item === 'number' || typeof item?.[0] === 'number' ? 0 : item));
  const items = book.catalogue.all('weapon', 'upgrade', 'adaptation');
  const outlines = items.map(({ modifiers, effects }) => outline({ modifiers, effects }));
  expect(items.filter((_, at) => outlines.indexOf(outlines[at]) < at).map(({ id }) => id)).toEqual([]);
});

test('the card of every rank of every item says something new', () => {
  for (const { id, ranks } of book.catalogue.all('weapon', 'upgrade', 'adaptation')) {
    const texts = Array.from({ length: ranks }, (_, index) => cardOf(book, id, index + 1).lines.join(' '));
    expect.soft(new Set(['', ...texts]).size, `${id}: ${texts.join('\n')}`).toBe(ranks + 1);
    expect(texts.join(), id).not.toMatch(/undefined|NaN|[{}[\]]| {2}/);
  }
});

test('the schema that editors read is up to date: `lab content` writes it', () => {
  const written = readFileSync(new URL('../../../content/arena/schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(written)).toEqual(jsonSchemaOf(arenaFormat));
});

test('every fault is reported at once, with its file, place and cause', () => {
  const move = (op) => ({ op, ...(op === 'charge' && { speed: 1, seconds: 1 }) });
  const definitions = [
    { id: 'Enemy:Loud', name: 'Loud' },
    { id: 'enemy:dart', name: 'Again' },
    { id: 'enemy:odd', name: 'Odd', helth: 3, body: { mass: -1 }, loot: 'loot:foder', behaviours: [{ type: 'seak' }] },
    upgrade('egg', { requires: [{ id: 'upgrade:hen' }] }),
    upgrade('hen', { requires: [{ id: 'upgrade:egg' }] }),
    upgrade('greedy', { requires: [{ id: 'weapon:pulse', ranks: 6 }, { tag: 'voley' }] }),
    upgrade('torn', { effects: [{ when: 'dash', do: [move('charge'), move('teleport')] }] }),
  ];
  const text = JSON.stringify({ version: 1, definitions }, null, 1);
  expect(problemsWith(text)).toMatchInlineSnapshot(`
    [
      "mod.json:5:10 definitions.0.id: "Enemy:Loud" is not an id. Ids are lower case with a namespace, like "enemy:dart".",
      "mod.json:9:10 definitions.1.id: "enemy:dart" is already defined in content/arena/enemies/dart.json.",
      "mod.json:15:13 definitions.2.helth: Unknown key "helth". Did you mean "health"?",
      "mod.json:17:13 definitions.2.body.mass: Too small: expected number to be >=0.05.",
      "mod.json:19:12 definitions.2.loot: "loot:foder" is not defined. Did you mean "loot:fodder"?",
      "mod.json:22:14 definitions.2.behaviours.0.type: "seak" is not known here. Did you mean "seek"?",
      "mod.json:31:5 definitions.3.requires.0: This can never be met: what would give "upgrade:hen" waits on a loop, or is out of reach itself.",
      "mod.json:41:5 definitions.4.requires.0: This can never be met: what would give "upgrade:egg" waits on a loop, or is out of reach itself.",
      "mod.json:51:5 definitions.5.requires.0: This needs 6 ranks of "weapon:pulse", but there are only 5.",
      "mod.json:55:5 definitions.5.requires.1: No item has the tag "voley". Did you mean "volley"?",
      "mod.json:73:7 definitions.6.effects.0.do.1: "teleport" clashes with "charge": both would move the same body.",
    ]
  `);
  expect(() => createArenaGame({ ...arenaFiles, 'mod.json': text })).toThrow('The content has 11 problems');
});

test.each([
  ['empty', ' \n', 'mod.json:1:1 The file is empty.'],
  ['cut short', '{\n"version": 1,\n"defin', 'mod.json:3:1 This is not valid JSON'],
  ['newer', '{"version": 2}', 'Content version 2 is unknown. This release reads version 1: update'],
  ['ambiguous', '{"version": 1, "version": 1}', '"version" is given twice'],
  ['too deep', '['.repeat(100_000), `deeper than the limit of ${MAX_NESTING}`],
  ['too long', ' '.repeat(MAX_FILE_CHARACTERS + 1), `longer than the limit of ${MAX_FILE_CHARACTERS}`],
])('a file that is %s is refused', (_, text, message) => {
  expect(problemsWith(text)).toEqual([expect.stringContaining(message)]);
});

test('files read the same with a byte-order mark, other line ends, comments, other names and reordered keys', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const resaved = Object.values(arenaFiles).map((text, index) => [
    `é ${99 - index}.json`,
    `\uFEFF// A note\n${JSON.stringify(JSON.parse(text), reversed, '\t')}`.replaceAll('\n', index % 2 ? '\r\n' : '\r'),
  ]);
  expect(createArenaGame(Object.fromEntries(resaved)).contentHash()).toBe(arenaGame.contentHash());
});

test('a damaged definition is refused with its file named, or else plays', () => {
  const name = 'content/arena/enemies/dart.json';
  const paths = (value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, item]) => [[key], ...paths(item).map((below) => [key, ...below])])
      : [];
  const { definitions } = JSON.parse(arenaFiles[name]);
  const wrong = fc.constantFrom(undefined, null, 0, -1, 1e308, '', 'enemy:mote', [], [1, 2], {}, true);
  const copes = (path, value) => {
    const damaged = structuredClone(definitions);
    path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
    const problems = problemsWith(fileOf(damaged), name);
    if (problems.length > 0) return problems.some((problem) => problem.startsWith(name));
    const setup = { mode: 'sandbox', spawn: { dart: { id: 'enemy:dart', at: [5, 0] } } };
    const run = createArenaGame({ ...arenaFiles, [name]: fileOf(damaged) }).create({ seed: 1, setup });
    for (let step = 0; step < 200; step++) run.step(arenaGame.idleInput);
    return run.checksum() >= 0 && run.brokenInvariant() === undefined;
  };
  fc.assert(fc.property(fc.constantFrom(...paths(definitions)), wrong, copes), { seed: 1, numRuns: 25 });
});
