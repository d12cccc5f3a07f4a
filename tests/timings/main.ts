// `npm run time -- NAME...`: the figures in docs/performance.md that `lab bench` does not give. No test asserts them.
import { withBrowser } from '../../lab/browser/launch.ts';
import { Pool } from '../../lab/pool/pool.ts';
import { Project } from '../../lab/project/project.ts';
import { ROOT } from '../root.ts';
import { timeCaptures } from './captures.ts';
import { timePlainObjects, timeReport, timeStart, timeWorkers } from './lab.ts';
import { timeMenu } from './menu.ts';
import { timeSeeking } from './seek.ts';
import { timeShapes } from './shapes.ts';

const inBrowser = (timing) => () => withBrowser('chromium', timing);

/**
 * Runs the engine as the lab does: as one bundle, on a thread of its own. Separate modules are slower, and so is any
 * thread in which something has detached an ArrayBuffer, as the tools on this one do.
 */
const bundled = (name) => async () => {
  const bundle = await (await Project.around(ROOT)).bundle(['./tests/timings/engine.ts']);
  const pool = new Pool({ root: ROOT, size: 1, hangSeconds: 600 });
  await pool.run('callExport', { bundle, name }).finally(() => pool.close());
};

const TIMINGS = {
  swarm: bundled('timeSwarm'),
  checksums: bundled('timeChecksums'),
  extremes: bundled('timeExtremes'),
  shapes: inBrowser(timeShapes),
  menu: inBrowser(timeMenu),
  seek: inBrowser(timeSeeking),
  start: timeStart,
  workers: timeWorkers,
  objects: timePlainObjects,
  report: timeReport,
  captures: timeCaptures,
};
const names = process.argv.slice(2);

if (names.length > 0 && names.every((name) => Object.hasOwn(TIMINGS, name))) {
  for (const name of names) await TIMINGS[name]();
} else {
  console.error(`Name what to time: ${Object.keys(TIMINGS).join(', ')}.`);
  process.exitCode = 2;
}
