import { expect, test } from 'vitest';
import { useRelease, verified } from './session.ts';

const open = useRelease();

const everything = (player) => player.page.evaluate(() => ({ ...localStorage }));

async function playBriefly(player) {
  await player.launch();
  await player.wait(1);
  return player.endAndExport();
}

test('damaged data falls back to its last good copy or to defaults, says so and is kept aside', async () => {
  const player = await open();
  await player.click('Settings', 'High contrast', 'Damage numbers');
  await player.page.evaluate(() => {
    localStorage.setItem('bullet-heaven:settings', '{"version":1,"da');
    localStorage.setItem('bullet-heaven:history', '\0\0\0');
    localStorage.setItem('bullet-heaven:suspended/abc', '{"version":1,"data":{"state":"x"}}');
  });
  await player.load();
  expect(await player.notice()).toMatch(
    /your settings was damaged, so the last good copy.*run history was damaged.*run in progress was damaged/,
  );
  expect(await player.page.evaluate(() => document.documentElement.dataset.palette)).toBe('high_contrast');
  expect(Object.values(await everything(player))).toEqual(expect.arrayContaining(['{"version":1,"da', '\0\0\0']));
  await player.load();
  expect(await player.text('.notices')).toBe('');
});

test('data from a newer release is never overwritten', async () => {
  const newer = JSON.stringify({ version: 2, productVersion: '9.0.0', data: { future: true } });
  const player = await open({
    before: (text) => {
      for (const name of ['settings', 'history', 'suspended/abc']) localStorage.setItem(`bullet-heaven:${name}`, text);
    },
    beforeWith: newer,
  });
  expect(await player.notice()).toContain('comes from a newer release');
  await player.click('Settings', 'High contrast', 'Back');
  await playBriefly(player);
  expect(Object.values(await everything(player))).toEqual([newer, newer, newer]);
});

const BROKEN_STORES = {
  'blocks storage': () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  'Storage is full': () => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`other ${index}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

test.each(Object.keys(BROKEN_STORES))(
  'the game says "%s", and keeps a run and its replay until it closes',
  async (words) => {
    const player = await open({ viewport: { width: 900, height: 700 }, before: BROKEN_STORES[words] });
    const file = await playBriefly(player);
    expect(await player.notice()).toContain(words);
    await player.click('Back', 'History', 'Ended early');
    await player.sees('report');
    await player.click('Export replay');
    expect(await player.lastDownload()).toBe(file);
  },
);

test('two tabs keep each other’s settings, runs and runs in progress', async () => {
  const first = await open();
  const second = await open({ beside: first });
  await second.click('Settings', 'Damage numbers', 'Back');
  await playBriefly(second);
  await second.click('Play again');
  await second.wait(1);

  await first.page.bringToFront();
  await second.page.waitForSelector('[data-screen="pause"]');
  await first.page.waitForFunction(() => document.querySelector('.menu').textContent.includes('Continue'), {
    polling: 'mutation',
  });
  await first.click('Settings', 'Colour-blind', 'Back');
  await playBriefly(first);
  await first.click('Play again');
  await first.wait(1);
  await first.load();

  expect(JSON.parse(await first.stored('settings')).data).toMatchObject({
    damageNumbers: true,
    palette: 'colour_blind',
  });
  await first.click('History');
  const rows = await first.page.$$eval('.past strong', (all) => all.map((row) => row.textContent));
  expect(rows).toEqual(['Continue', 'Continue', 'Ended early', 'Ended early']);
  await first.click('Ended early');
  await first.sees('report');
  await first.click('Export replay');
  await verified(await first.lastDownload());
});

test('runs that were left in progress move to the history once there are too many', async () => {
  const player = await open();
  for (let run = 0; run < 4; run++) {
    await player.launch();
    await player.key('Escape');
    await player.click('Save and quit');
  }
  await player.click('History');
  const rows = () => player.page.$$eval('.past strong', (all) => all.map((row) => row.textContent));
  await expect.poll(rows, { timeout: 90_000 }).toEqual(['Continue', 'Continue', 'Continue', 'Ended early']);
});

test('a run that could not be saved at a pause is saved as its tab closes, once there is room', async () => {
  const player = await open({ viewport: { width: 900, height: 700 } });
  await player.launch();
  await player.wait(1);
  await player.page.evaluate(BROKEN_STORES['Storage is full']);
  await player.key('Escape');
  expect(await player.notice()).toContain('a run in progress could not be saved');
  await player.page.evaluate(() => localStorage.clear());
  await player.load();
  expect(await player.text('.menu')).toContain('Continue');
});
