// Measures the lab's own speed, each figure beside what it is compared with. Run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../lab/bench/statistics.ts';
import { figure } from '../lab/results/words.ts';

type Command = [cwd: string, ...words: string[]];

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'lab-measure-'));
const lab = (cwd: string, words: string): Command => [cwd, join(root, 'dist', 'cli', 'lab.js'), ...words.split(' ')];

function timeMs([cwd, ...words]: Command): number {
  const startMs = performance.now();
  execFileSync(process.execPath, words, { cwd });
  return performance.now() - startMs;
}

/** The median time of each whole process. They take turns, and the first round only warms the caches. */
function race(rounds: number, ...commands: Command[]): number[] {
  const laps = Array.from({ length: rounds + 1 }, () => commands.map(timeMs)).slice(1);
  return commands.map((_, index) => median(laps.map((lap) => lap[index])));
}

function start(): string {
  writeFileSync(join(scratch, 'one.test.js'), "test('one', () => expect(1).toBe(1));");
  const vitest: Command = [scratch, join(root, 'node_modules', 'vitest', 'vitest.mjs'), 'run', '--globals'];
  const [ours, theirs] = race(11, lab(root, 'scenario enemy:dart'), vitest);
  return `lab scenario enemy:dart ${figure(ours)} ms, vitest run ${figure(theirs)} ms: ${figure(ours / theirs)} of its time`;
}

function workers(): string {
  const [one, two] = race(3, lab(root, 'replay --all --workers 1'), lab(root, 'replay --all --workers 2'));
  return `lab replay --all ${figure(one)} ms on one worker, ${figure(two)} ms on two: ${figure(one / two)}x`;
}

function overhead(): string {
  const steps = 5000;
  const game = `export default { stepsPerSecond: 60, randomInput: () => 1, create() {
    const balls = Array.from({ length: 1000 }, (_, n) => ({ x: n + 0.5, y: 0.5, vx: 0.25, vy: n / 8, alive: true }));
    return { state: () => ({ balls }), step() { for (const ball of balls) ball.x += ball.vx; } };
  } };`;
  writeFileSync(join(scratch, 'balls.js'), game);
  writeFileSync(join(scratch, 'lab.config.js'), "export default { games: { balls: './balls.js' } };");
  for (const count of [1, 1 + steps]) timeMs(lab(scratch, `record balls --name ${count} --steps ${count}`));
  const [short, long] = race(3, lab(scratch, 'replay balls/1'), lab(scratch, `replay balls/${1 + steps}`));
  return `verifying 1,000 plain objects of five fields: ${figure(((long - short) * 1000) / steps)} µs a step`;
}

try {
  const wanted = process.argv.slice(2);
  for (const [name, measure] of Object.entries({ start, workers, overhead })) {
    if (wanted.length === 0 || wanted.includes(name)) console.log(measure());
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
