// These time whole processes of the built command, so run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure } from '../../lab/results/words.ts';
import { ROOT } from '../root.ts';
import { inTurns } from './clock.ts';

const node =
  (cwd, ...words) =>
  () =>
    execFileSync(process.execPath, words, { cwd, stdio: 'pipe' });
const lab = (cwd, words) => node(cwd, join(ROOT, 'dist', 'cli', 'lab.js'), ...words.split(' '));

/** Each command runs once untimed, to warm its caches. */
function race(turns, ...commands) {
  for (const command of commands) command();
  return inTurns(commands, { turns });
}

function projectOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'lab-timing-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export function timeStart() {
  const folder = projectOf({ 'one.test.js': "test('one', () => expect(1).toBe(1));" });
  const vitest = node(folder, join(ROOT, 'node_modules', 'vitest', 'vitest.mjs'), 'run', '--globals');
  const [ours, theirs] = race(21, lab(ROOT, 'scenario enemy:dart'), vitest);
  console.log(`lab scenario enemy:dart ${figure(ours)} ms, vitest run ${figure(theirs)} ms: ${figure(ours / theirs)}x`);
}

export function timeWorkers() {
  const [one, two] = race(3, lab(ROOT, 'replay --all --workers 1'), lab(ROOT, 'replay --all --workers 2'));
  console.log(`lab replay --all ${figure(one)} ms on one worker, ${figure(two)} ms on two: ${figure(one / two)}x`);
}

const ballsGame = (count) => ({
  'lab.config.js': "export default { games: { balls: './balls.js' } };",
  'balls.js': `export default { stepsPerSecond: 60, randomInput: () => 1, create() {
    const balls = Array.from({ length: ${count} }, (_, n) => ({ x: n + 0.5, y: 0.5, vx: 0.25, vy: n / 8, alive: true }));
    return { state: () => ({ balls }), step() { for (const ball of balls) ball.x += ball.vx; } };
  } };`,
});

export function timePlainObjects() {
  const steps = 5000;
  const folder = projectOf(ballsGame(1000));
  for (const count of [1, 1 + steps]) lab(folder, `record balls --name ${count} --steps ${count}`)();
  const [short, long] = race(3, lab(folder, 'replay balls/1'), lab(folder, `replay balls/${1 + steps}`));
  console.log(`Verifying 1,000 plain objects of five fields: ${figure(((long - short) * 1000) / steps)} µs a step`);
}

export function timeReport() {
  for (const count of [100, 1000]) {
    const folder = projectOf(ballsGame(10));
    const replay = (name) => join(folder, 'replays', 'balls', `${name}.replay.json`);
    lab(folder, 'record balls --name 0 --steps 600')();
    for (let name = 1; name < count; name++) copyFileSync(replay(0), replay(name));
    lab(folder, 'replay --all')();
    console.log(`lab report on ${count} results: ${figure(race(5, lab(folder, 'report'))[0])} ms`);
  }
}
