// `npm run time:client [-- shapes menu seek]`: figures for the client that no test asserts.
import { withBrowser } from '../../../lab/browser/launch.ts';
import { timeMenu } from './menu.ts';
import { timeSeeking } from './seek.ts';
import { timeShapes } from './shapes.ts';

const TIMINGS = { shapes: timeShapes, menu: timeMenu, seek: timeSeeking };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TIMINGS);
const unknown = names.find((name) => !Object.hasOwn(TIMINGS, name));

if (unknown) {
  console.error(`There is no timing called "${unknown}". Choose from ${Object.keys(TIMINGS).join(', ')}.`);
  process.exitCode = 2;
} else {
  await withBrowser('chromium', async (browser) => {
    for (const name of names) await TIMINGS[name](browser);
  });
}
