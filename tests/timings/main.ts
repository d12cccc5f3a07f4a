// `npm run time -- NAME...`: the figures in docs/performance.md that `lab bench` does not give. No test asserts them.
import { withBrowser } from '../../lab/browser/launch.ts';
import { evaluatorOf } from '../../lab/load/evaluate.ts';
import { Project } from '../../lab/project/project.ts';
import { ROOT } from '../root.ts';
import { timeCaptures } from './captures.ts';
import { timePlainObjects, timeReport, timeStart, timeWorkers } from './lab.ts';
import { timeMenu } from './menu.ts';
import { timeSeeking } from './seek.ts';
import { timeShapes } from './shapes.ts';

const inBrowser = (timing) => () => withBrowser('chromium', timing);

/** The lab, the game and the package all run the engine as one bundle, which is much quicker than its separate modules. */
const bundled = (name) => async () => {
  const project = await Project.around(ROOT);
  const [timings] = await evaluatorOf(await project.bundle(['./tests/timings/engine.ts']))();
  timings[name]();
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
