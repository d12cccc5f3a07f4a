// `npm run time -- NAME...`: the figures in docs/performance.md that `lab bench` does not give. No test asserts them.
import { withBrowser } from '../../lab/browser/launch.ts';
import { timeCaptures } from './captures.ts';
import { timeChecksums, timeExtremes, timeSwarm } from './engine.ts';
import { timePlainObjects, timeReport, timeStart, timeWorkers } from './lab.ts';
import { timeMenu } from './menu.ts';
import { timeSeeking } from './seek.ts';
import { timeShapes } from './shapes.ts';

const inBrowser = (timing) => () => withBrowser('chromium', timing);

const TIMINGS = {
  swarm: timeSwarm,
  checksums: timeChecksums,
  extremes: timeExtremes,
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
