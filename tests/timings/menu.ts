import { pathToFileURL } from 'node:url';
import { releaseFile } from '../client/release.ts';

const LAUNCHES = 7;

function watchForMenu() {
  window.menuMs = new Promise((resolve) => {
    new MutationObserver(() => {
      // The second callback comes once the first frame with the menu in it has been drawn.
      if (document.querySelector('[data-screen="main"]'))
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Prints the time from opening the released file, in a new profile, to its menu on the screen. */
export async function timeMenu(browser) {
  const url = pathToFileURL(await releaseFile()).href;
  const times = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.evaluateOnNewDocument(watchForMenu);
    await page.goto(url);
    times.push(Math.round(await page.evaluate(() => menuMs)));
    await context.close();
  }
  times.sort((a, b) => a - b);
  console.log(`Start to menu: median ${times[LAUNCHES >> 1]} ms of ${LAUNCHES} (${times[0]} to ${times.at(-1)})`);
}
