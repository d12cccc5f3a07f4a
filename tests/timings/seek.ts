import { readReplay } from '../../engine/replay/index.ts';
import { Player } from '../client/player.ts';
import { releaseFile } from '../client/release.ts';
import { botReplay } from '../client/scenes.ts';

const MINUTES = 15;

/** Moves the slider, and settles with the time that the viewer takes to get there. */
async function seekTo(share) {
  const slider = document.querySelector('.timeline input');
  const startMs = performance.now();
  Object.assign(slider, { value: Math.round(slider.max * share) }).dispatchEvent(new Event('input'));
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (document.querySelector('.timeline .reading').textContent.includes('%'));
  return Math.round(performance.now() - startMs);
}

/** Prints how long seeks take in an imported replay of bot play. It runs on the page's own clock. */
export async function timeSeeking(browser) {
  const file = botReplay({ mode: 'endless', damageTaken: 0 }, { seconds: MINUTES * 60 });
  const context = await browser.createBrowserContext();
  const player = await Player.open(context, await releaseFile(), { realTime: true });
  await player.drop({ 'long.replay.json': file });
  await player.sees('report');
  await player.click('Watch replay');
  await player.sees('viewer');
  await player.click('Pause');
  const seek = (share) => player.page.evaluate(seekTo, share);
  console.log(`Seeking in ${readReplay(file, 'The replay').inputs.length} steps (${MINUTES} minutes), at 640×360`);
  console.log(`  to the end, as soon as it is opened: ${await seek(1)} ms`);
  const times = [];
  for (let index = 1; index <= 21; index++) times.push(await seek((index * 0.618) % 1));
  times.sort((a, b) => a - b);
  console.log(`  anywhere after that: median ${times[10]} ms of 21, most ${times.at(-1)} ms`);
  await context.close();
}
