import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const RIG = readFileSync(new URL('./rig.js', import.meta.url), 'utf8');

const REAL_TIME = 'window.rig = { frames: () => new Promise(requestAnimationFrame) }';

function storeSettings(data) {
  if (localStorage.length === 0) localStorage.setItem('bullet-heaven:settings', JSON.stringify({ version: 1, data }));
}

export function withLiveSound() {
  window.AudioContext = rig.AudioContext;
}

/** Someone at the game in one tab. Time passes only when they let it. */
export class Player {
  /** Errors that the page threw, and requests for anything but the game's own file. */
  faults = [];
  warnings = [];

  static async open(
    context,
    file,
    { viewport = { width: 640, height: 360 }, settings, before, beforeWith, screen = 'main', realTime = false } = {},
  ) {
    const player = new Player();
    const page = await context.newPage();
    player.page = page;
    page.setDefaultTimeout(90_000);
    player.url = file.startsWith('http') ? file : pathToFileURL(file).href;
    page.on('pageerror', (error) => player.faults.push(error.stack ?? String(error)));
    page.on(
      'console',
      (message) =>
        /^(error|warn)/.test(message.type()) &&
        !message.text().includes('GPU stall') &&
        player.warnings.push(message.text()),
    );
    if (!file.startsWith('http')) {
      page.on(
        'request',
        (request) =>
          /^(data|blob):/.test(request.url()) || request.url() === player.url || player.faults.push(request.url()),
      );
      await page.setOfflineMode(true);
    }
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(realTime ? REAL_TIME : RIG);
    if (settings) await page.evaluateOnNewDocument(storeSettings, settings);
    if (before) await page.evaluateOnNewDocument(before, beforeWith);
    await player.load(screen);
    return player;
  }

  async load(screen = 'main') {
    await this.page.goto(this.url);
    await this.sees(screen);
  }

  /** Waits for a screen that needs no game time to appear. */
  async sees(screen) {
    const layer = await this.page.waitForSelector(`[data-screen="${screen}"]`).catch(async () => {
      throw new Error(`Expected ${screen}, and the page shows: ${await this.text()}\n${this.faults.join('\n')}`);
    });
    // A handle would keep the screen's nodes alive.
    await layer.dispose();
    await this.frames(1);
  }

  screen() {
    return this.page.$eval('[data-screen]', (layer) => layer.dataset.screen);
  }

  text(selector = '#ui') {
    return this.page.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  frames(count, frameMs = 1000 / 60, options = {}) {
    return this.page.evaluate((...args) => rig.frames(...args), count, frameMs, options);
  }

  /** Lets time pass in long frames, and stops early if the screen changes. */
  async wait(seconds) {
    await this.frames(seconds * 10, 100, { until: `[data-screen]:not([data-screen="${await this.screen()}"])` });
  }

  async key(...codes) {
    for (const code of codes) {
      await this.page.keyboard.press(code);
      await this.frames(1);
    }
  }

  async button(label) {
    const handle = await this.page.evaluateHandle(
      (wanted) =>
        [...document.querySelectorAll('button')].find((button) =>
          (button.ariaLabel ?? button.textContent).includes(wanted),
        ),
      label,
    );
    if (!handle.asElement())
      throw new Error(`There is no button "${label}" in: ${await this.text()}\n${this.faults.join('\n')}`);
    return handle;
  }

  /** Clicks or taps the middle of each button in turn. */
  async click(...labels) {
    for (const label of labels) {
      const button = await this.button(label);
      const { x, y, width, height } = await button.evaluate((element) => {
        for (const animation of document.getAnimations()) animation.finish();
        element.scrollIntoView({ block: 'nearest' });
        return element.getBoundingClientRect().toJSON();
      });
      await button.dispose();
      if (this.page.viewport().hasTouch) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      else await this.page.mouse.click(x + width / 2, y + height / 2);
      await this.frames(1);
    }
  }

  /** Sets what a pad reports, and plugs it in if it was not. */
  async pad({ axes = [0, 0, 0, 0], down = [], index = 0, mapping = 'standard', buttonCount = 17 } = {}) {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({
      pressed: down.includes(at),
      value: Number(down.includes(at)),
    }));
    await this.page.evaluate((pad) => rig.pads.splice(pad.index, 1, pad), {
      index,
      connected: true,
      mapping,
      axes,
      buttons,
    });
    await this.frames(1);
  }

  async padPress(...buttons) {
    for (const button of buttons) {
      await this.pad({ down: [button] });
      await this.pad();
    }
  }

  /** Drops files on the page. Contents are text or bytes. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString('base64')]);
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, data] of dropped)
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
  }

  async notice() {
    await this.page.waitForSelector('.notices p');
    return this.text('.notices');
  }

  lastDownload() {
    return this.page.evaluate(() => rig.downloads.at(-1).blob.text());
  }

  async launch() {
    await this.click('Play', 'Launch');
    await this.sees('play');
  }

  /** Ends the run from the pause screen, and returns its replay file. */
  async endAndExport() {
    if ((await this.screen()) !== 'pause') await this.key('Escape');
    await this.click('End run', 'Really', 'Export replay');
    return this.lastDownload();
  }

  /** One of the F1 overlay's readings. Opening the overlay is what refreshes it. */
  async reading(name) {
    await this.page.keyboard.press('F1');
    await this.page.waitForSelector('.overlay');
    const rows = await this.page.$$eval('.overlay div', (all) =>
      all.map((row) => [...row.children].map((cell) => cell.textContent)),
    );
    await this.page.keyboard.press('F1');
    await this.page.waitForSelector('.overlay', { hidden: true });
    return Object.fromEntries(rows)[name];
  }

  async step() {
    return Number(await this.reading('step'));
  }

  /** Runs a function as one of the page's own scripts. The page is not shown an error that `evaluate` throws. */
  runInPage(script) {
    return this.page.addScriptTag({ content: `(${script})()` });
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(`bullet-heaven:${key}`), name);
  }

  /** Moves the viewer's slider. */
  async seek(step) {
    const move = (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input'));
    await this.page.$eval('.timeline input', move, step);
    await this.frames(1);
  }

  async watch(replay) {
    await this.drop({ 'scene.replay.json': replay });
    await this.sees('report');
    await this.click('Watch replay');
    await this.sees('viewer');
  }

  /** Opens a replay, and takes over at its start. It is how a test reaches a chosen scene in the released game. */
  async takeOver(replay) {
    await this.watch(replay);
    await this.click('Take over');
    await this.sees('play');
  }
}
