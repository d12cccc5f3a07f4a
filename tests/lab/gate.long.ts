import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { toy } from './sandbox.ts';

const RUNS = 20;

// A step is ten like passes over some bodies, so an eleventh makes it a tenth slower.
const STEP = `for (let pass = 0; pass < 10; pass++) for (const body of state.bodies) {
  const pull = (input + 1) / Math.sqrt(body.x * body.x + body.y * body.y + 1);
  body.vx -= body.x * pull * 0.001; body.vy -= body.y * pull * 0.001; body.x += body.vx; body.y += body.vy;
}`;
const STATE = '{ bodies: Array.from({ length: 200 }, (_, i) => ({ x: i + 0.5, y: 9.5 - i, vx: 0.25, vy: 0.5 })) }';

test('beside a busy process the gate raises no false alarm, and catches a slowdown of 10%', async () => {
  const box = toy(STEP, { state: STATE });
  await box.lab('record toy --steps 300');
  const churn = 'for (let kept = []; ; kept = kept.length < 1e6 ? kept : []) kept.push({ at: Math.random() });';
  const busy = spawn(process.execPath, ['--eval', churn], { stdio: 'ignore' });
  onTestFinished(() => void busy.kill());
  expect((await box.lab('bench --update')).code).toBe(0);
  box.commit();

  async function failures(title: string) {
    const runs = [];
    while (runs.length < RUNS) runs.push((await box.lab('bench')).first);
    const range = (values: number[]) => `${+Math.min(...values).toFixed(3)} to ${+Math.max(...values).toFixed(3)}`;
    const [ratios, pairs] = ['ratio', 'pairs'].map((key) => range(runs.map(({ timing }) => timing[key])));
    const failed = runs.filter(({ status }) => status === 'failed').map(({ message }) => message);
    const uncertain = runs.filter(({ timing }) => timing.uncertain).length;
    console.log(
      `${title}: ${failed.length} of ${RUNS} failed; ratio ${ratios}, ${pairs} pairs, ${uncertain} uncertain`,
    );
    return failed;
  }
  // The very same code would not be timed at all.
  box.edit('toy.ts', 'export default', 'export const unused = 1;\nexport default');
  expect.soft(await failures('Unchanged')).toEqual([]);
  box.edit('toy.ts', 'pass < 10', 'pass < 11');
  const caught = (await failures('10% slower')).filter((message) => message.includes('time is'));
  expect(caught.length).toBeGreaterThanOrEqual(RUNS - 1);
}, 3_600_000);
