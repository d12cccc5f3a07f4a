import { expect, test } from 'vitest';
import { toy } from '../lab/sandbox.ts';
import { testEngine } from './engines.ts';
import { shooter } from './shooter.ts';

testEngine('firefox');

test('Math.sin is caught in a browser', async () => {
  const project = toy('state.n += 1; state.waves = Array.from({ length: 50 }, (_, i) => Math.sin(state.n + i / 50));');
  await project.lab('record toy');
  const runs = [];
  for (const engine of ['chromium', 'firefox']) runs.push(await project.lab(`replay --all --engine ${engine}`));
  expect(runs.map(({ first }) => first.divergence?.path).join()).toMatch(/waves\.\d+/);
});

test('slower drawing fails the gate on its time alone', async () => {
  const project = shooter();
  await project.lab('bench gun:fire --render --update');
  project.commit();
  project.edit(
    'page.ts',
    'context.fillStyle = ground;',
    'for (let i = 0; i < 5000; i++) context.fillStyle = i % 2 ? ground : "red";',
  );
  expect(await project.lab('bench gun:fire --render')).toMatchObject({
    code: 1,
    first: { message: expect.stringMatching(/^time is/) },
  });
}, 300_000);

test('a page that never calls attach is an error', async () => {
  const project = shooter({ 'page.ts': '' });
  expect(await project.lab('visual gun:fire')).toMatchObject({
    code: 2,
    error: expect.stringMatching(/never called attach/),
  });
});
