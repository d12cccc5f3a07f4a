import { expect, test } from 'vitest';
import { Sandbox } from '../lab/sandbox.ts';
import { byId } from './shooter.ts';

/** The same claims hold for each browser. */
export function testEngine(engine: string) {
  test(`${engine} gives Node's checksums, and explains a game that differs, throws or hangs there`, async () => {
    const project = new Sandbox();
    project.edit('lab.config.ts', '{ games', '{ hangSeconds: 4, games');
    project.edit(
      'src/pong.ts',
      '    ball.y += ball.vy;',
      `    ball.y += ball.vy;
    if (!('WorkerGlobalScope' in globalThis) || pong.time < 7 || i !== 2) continue;
    if (pong.balls.length === 5) ball.vx *= 1 + Number.EPSILON;
    if (pong.balls.length === 6) throw new RangeError('only here');
    while (pong.balls.length === 7);`,
    );
    const checksums = {};
    for (const [name, balls] of Object.entries({ same: 4, differs: 5, throws: 6, hangs: 7 })) {
      const { first } = await project.lab(`record rich --name ${name} --steps 100 --setup {"balls":${balls}}`);
      checksums[name] = first.checksum;
    }
    const run = await project.lab(`replay --all --engine ${engine}`);
    const results = byId(run);
    expect(run.code).toBe(1);
    expect(results['rich/same']).toMatchObject({ status: 'passed', checksum: checksums.same, variant: engine });
    expect(results['rich/differs'].divergence).toMatchObject({
      ...{ cause: 'nondeterministic', step: 7, system: 'moveBalls' },
      ...{ path: 'balls.2.vx', expected: 3, actual: 3 * (1 + Number.EPSILON) },
    });
    expect(results['rich/throws'].message).toBe('threw in step 7: RangeError: only here');
    expect(results['rich/throws'].details[0]).toMatch(/src\/pong\.ts:42:/);
    expect(results['rich/hangs'].message).toBe('hung for 4 s in step 7');
  });
}
