import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readContentFiles } from '../../tests/content.ts';
import { IDLE_INPUT } from '../core/input.ts';
import { RandomStream } from '../core/random.ts';
import { definePlatformer, inspectPlatformerContent, levelFromText, loadPlatformerContent } from './index.ts';
import { SCHEDULE } from './rules.ts';

const files = readContentFiles('platformer');
const content = loadPlatformerContent(files);
const game = definePlatformer(content);
const RIGHT = { ...IDLE_INPUT, moveX: 127 };
const start = (custom) => game.create({ seed: 1, setup: { custom } });

function play(run, inputOf, steps) {
  for (let step = 0; step < steps && !run.isOver(); step++) run.step(inputOf(step));
  return run;
}

test('a step goes from input through physics and collision to the camera', () => {
  expect(SCHEDULE.map(({ name }) => name)).toEqual(['input', 'physics', 'collision', 'camera']);
});

test('a snapshot from any part of a whole run, restored into a new one, has the same future', () => {
  const run = game.create({ seed: 1 });
  const bot = game.bot(run, { seed: 1, skill: 1 });
  let twin = game.create({ seed: 1 });
  for (let step = 0; !run.isOver() && step < 8000; step++) {
    if (step % 53 === 0) {
      twin = game.create({ seed: 1 });
      twin.restore(JSON.parse(JSON.stringify(run.snapshot())));
    }
    const input = bot();
    run.step(input);
    twin.step(input);
    if (twin.checksum() !== run.checksum()) expect(twin.state()).toEqual(run.state());
  }
  expect(twin.outcome()).toMatchObject({ result: 'victory', levels: 5, everyCoin: true, deaths: 0 });
});

test('random play from any place in any level keeps every invariant', () => {
  const place = fc.integer({ min: -50, max: 1700 });
  const property = fc.property(fc.constantFrom(...content.courses), place, place, fc.nat(), ({ id }, x, y, seed) => {
    const run = game.create({ seed, setup: { level: id } });
    const random = new RandomStream(seed, 'input');
    run.step({ ...IDLE_INPUT, command: { type: 'teleport', x, y: y / 4 } });
    for (let step = 0; step < 300 && !run.brokenInvariant(); step++) run.step(game.randomInput(() => random.next()));
    expect(run.brokenInvariant()).toBeUndefined();
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test('a level plays the same at any tile size', () => {
  const rows = ['', '......o', '.P..........G', '#####...######'];
  const [usual, ...others] = [16, 8, 21, 70].map((tile) =>
    play(start(levelFromText(rows, tile)), (step) => ({ ...RIGHT, dash: step > 20 }), 300).outcome(),
  );
  expect(usual).toMatchObject({ result: 'victory', deaths: 0 });
  expect(others).toEqual([usual, usual, usual]);
});

test('the goal wins over a hazard in the same place', () => {
  const level = levelFromText(['P..G', '####']);
  level.objects.push({ type: 'Hazard', x: 44, y: 0, width: 24, height: 16 });
  expect(play(start(level), () => RIGHT, 200).outcome()).toMatchObject({ result: 'victory', deaths: 0 });
});

test('a point spawn on the floor stands there, and a spawn above the map drops in', () => {
  for (const y of [16, -40]) {
    const level = { ...levelFromText(['', '###']), objects: [{ type: 'PlayerSpawn', x: 20, y, width: 0, height: 0 }] };
    expect(play(start(level), () => IDLE_INPUT, 60).state().entities['object:player#1'].transform).toMatchObject({
      x: 20,
      y: 9,
    });
  }
});

test('invulnerability spares the player and marks the run, and a restart does neither', () => {
  const level = levelFromText(['P.^..G', '######']);
  const after = (command) =>
    play(start(level), (step) => (step === 0 ? { ...RIGHT, command } : RIGHT), 15).context.progress;
  expect(after({ type: 'invulnerable', on: true })).toMatchObject({ deaths: 0, assisted: true });
  expect(after({ type: 'restart' })).toMatchObject({ deaths: 1, assisted: false });
  expect(() => after({ type: 'telport' })).toThrow('Did you mean "teleport"?');
});

test('a setup that cannot be played says why', () => {
  const level = levelFromText(['P', '#']);
  expect(() => game.create({ seed: 1, setup: { level: 'level:springbord' } })).toThrow('"level:springboard"?');
  expect(() => start({ ...level, width: 9 })).toThrow('do not match its width');
  expect(() => start({ ...level, objects: [] })).toThrow('no PlayerSpawn');
});

test('a broken map is a problem of the level that names it', () => {
  const { problems } = inspectPlatformerContent({ ...files, 'content/platformer/levels/springboard.tmx': '' });
  expect(problems).toMatchObject([{ id: 'level:springboard', message: 'springboard.tmx: The file is empty.' }]);
});
