import { expect, test } from 'vitest';
import { testEngine } from './engines.ts';
import { shooter } from './shooter.ts';

testEngine('chromium');

test('bench --render reports its frames, and gates their draw calls', async () => {
  const project = shooter();
  const { first } = await project.lab('bench gun:fire --render --update');
  // The ground, the ship, and from one to six bullets.
  expect(first).toMatchObject({ status: 'passed', variant: 'render', steps: 60, drawCalls: 5.5 });
  expect(first.frameMs.p50).toBeGreaterThanOrEqual(first.renderMs.p50);
  expect(first.frameMs.max).toBeGreaterThan(0);

  project.commit();
  project.write('page.ts', `// A comment.\n${project.read('page.ts')}`);
  expect((await project.lab('bench gun:fire --render')).first).toMatchObject({
    status: 'passed',
    timing: { pairs: 0 },
  });
  project.edit('lab.config.ts', '{ games', '{ gateSeconds: 0.001, games');
  project.edit('page.ts', "context.fillStyle = '#ffffff';", 'context.fillRect(0, 0, 1, 1);');
  const grown = await project.lab('bench gun:fire --render');
  expect(grown.code).toBe(1);
  expect(grown.first.message).toMatch(/^draw calls grew from 5.5 to 6.5/);
  expect(grown.first.timing).toMatchObject({ commit: project.git('rev-parse', 'HEAD'), ratio: expect.any(Number) });
});
