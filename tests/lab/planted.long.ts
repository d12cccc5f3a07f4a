import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evaluatorOf } from '../../lab/load/evaluate.ts';
import { Project } from '../../lab/project/project.ts';
import { loadReplay } from '../../lab/replay/files.ts';
import { copyOfCheckout } from './checkout.ts';
import type { Sandbox } from './sandbox.ts';

const RECORDINGS = [
  ['arena', '--name', 'dart', '--scenario', 'enemy:dart'],
  ['arena', '--name', 'mote', '--scenario', 'enemy:mote'],
  ['arena', '--name', 'bot', '--steps', '1500'],
  ['platformer', '--name', 'bot', '--steps', '300'],
  ['platformer', '--name', 'crawler', '--scenario', 'object:enemy_basic'],
];

const [ARENA, PLATFORMER] = ['engine/arena', 'engine/platformer'];
const number = (key: string) => new RegExp(`(?<=${key}"?:? (= )?)[\\d.]+`);
const more = (value: string) => `${Number(value) * 1.25}`;

/** A file and what to change in it; then the replay that shows it, and the system, entity and field to be named. */
// biome-ignore format: a table
const FAULTS = [
  ['content/arena/enemies/mote.json', number('speed'), more, 'arena/bot', 'commitSpawns', 'enemy:mote', /^seek\.speed$/],
  ['content/arena/enemies/dart.json', number('"charge",\\s+"speed'), more, 'arena/dart', 'advanceWindups', 'enemy:dart', /^charge\.v[xy]$/],
  ['content/arena/enemies/dart.json', number('damage'), more, 'arena/dart', 'resolveHits', 'ship:', /^health\.current$/],
  ['content/arena/weapons/pulse.json', number('launchSpeed'), more, 'arena/bot', 'commitSpawns', 'projectile:pulse', /^body\.v[xy]$/],
  [`${ARENA}/steering/seek.ts`, /dy \* scale/, '-dy * scale', 'arena/mote', 'seekTargets', 'enemy:mote', /^body\.forceY$/],
  [`${ARENA}/steering/charge.ts`, number('RESPONSE'), more, 'arena/dart', 'driveCharges', 'enemy:dart', /^body\.force[XY]$/],
  [`${ARENA}/bodies/motion.ts`, /previousY\[slot\] = fromY/, 'previousY[slot] = toY', 'arena/mote', 'integrate', 'enemy:mote', /^transform\.previousY$/],
  [`${ARENA}/progression/pickup.ts`, number('FLIGHT_SPEED'), more, 'arena/bot', 'drawPickups', 'drop:shard', /^body\.force[XY]$/],
  ['content/platformer/tuning.json', number('jumpSpeed'), more, 'platformer/bot', 'jump', 'object:player', /^(motion\.vy|runner\.liftSpeed)$/],
  [`${PLATFORMER}/objects/patrol.ts`, /facing \* tuning\.enemySpeed/, '0.5 * $&', 'platformer/crawler', 'patrol', 'object:enemy_basic', /^motion\.vx$/],
] as const;

async function recordedCopy() {
  const box = copyOfCheckout();
  rmSync(box.path('replays'), { recursive: true });
  for (const words of RECORDINGS) expect(await box.lab(['record', ...words])).toMatchObject({ code: 0 });
  box.commit();
  return box;
}

/** The state after each step as text, with none of the lab's checksums or comparing. */
async function statesOf(box: Sandbox, id: string) {
  const project = await Project.around(box.root);
  const { game, seed, setup, inputs } = loadReplay(project, `replays/${id}.replay.json`);
  const [adapter] = await evaluatorOf(await project.gameBundle(game))();
  const run = adapter.default.create({ seed, setup });
  return inputs.map((input) => {
    run.step(input);
    return JSON.stringify(run.state());
  });
}

test('ten changes of one line are each explained, and a refactor passes', async () => {
  const box = await recordedCopy();
  for (const [file, from, to, id, system, entity, field] of FAULTS) {
    const [text, before] = [box.read(file), await statesOf(box, id)];
    box.write(file, text.replace(from, to));
    const step = 1 + (await statesOf(box, id)).findIndex((state, index) => state !== before[index]);
    const { code, results } = await box.lab('replay --all');
    const { divergence, message } = results.find((result) => result.id === id);
    console.log(`${file}: ${message}`);
    expect.soft({ code, ...divergence }, file).toMatchObject({ code: 1, cause: 'changed', step, system });
    expect.soft(divergence?.entity, file).toMatch(new RegExp(`^${entity}`));
    expect.soft(divergence?.path.replace(`entities.${divergence.entity}.`, ''), file).toMatch(field);
    const { frames } = box.stored('replay').find((result) => result.id === id).evidence;
    const { sketch, expected } = frames.find((frame) => frame.step === step);
    for (const { shapes } of [sketch, expected])
      expect
        .soft(
          shapes.map(({ id }) => id),
          file,
        )
        .toContain(divergence.entity);
    box.write(file, text);
  }

  box.edit(`${ARENA}/bodies/motion.ts`, 'fromX + velocityX * SECONDS_PER_STEP', 'SECONDS_PER_STEP * velocityX + fromX');
  box.edit(`${ARENA}/steering/seek.ts`, '{ speed: 0, response: 0 }', '{ response: 0, speed: 0 }');
  box.edit(`${ARENA}/schedule.ts`, '{ integrate,', '{ move: integrate,');
  expect((await box.lab('replay --all')).code).toBe(0);
}, 900_000);

test('an allocation for each entity fails the benchmark on its counters alone', async () => {
  const box = copyOfCheckout();
  rmSync(box.path('.git'), { recursive: true });
  const command = 'bench swarm --bodies 500';
  expect((await box.lab(`${command} --update`)).code).toBe(0);
  expect((await box.lab(command)).code).toBe(0);
  box.edit(`${ARENA}/bodies/motion.ts`, 'x[slot] = toX;', 'x[slot] = toX; globalThis.last = { slot };');
  const { code, first } = await box.lab(command);
  expect([code, first.timing, first.message]).toEqual([1, undefined, expect.stringMatching(/^allocation .* grew/)]);
}, 900_000);

test('fuzzing finds a planted bug in the arena, and shrinks it to a tenth or less', async () => {
  const box = copyOfCheckout();
  const bug = 'if (arena.input.aim === 1000 && arena.input.fire) arena.body.vx[slot] = Number.NaN;';
  box.edit(`${ARENA}/bodies/motion.ts`, 'vy[slot] = velocityY;', `vy[slot] = velocityY; ${bug}`);
  const { code, first } = await box.lab('fuzz arena');
  console.log([first.message, ...first.details].join('\n'));
  expect([code, first.message]).toEqual([1, expect.stringContaining('body.vx is not a finite number')]);
  expect(10 * first.steps).toBeLessThanOrEqual(Number(/after (\d+) steps/.exec(first.details.at(-1))[1]));
  expect(await box.lab(['replay', first.file])).toMatchObject({ code: 1, first: { message: first.message } });
}, 900_000);
