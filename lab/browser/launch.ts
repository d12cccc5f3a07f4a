import { constants } from 'node:os';
import puppeteer, { type Browser } from 'puppeteer-core';
import { LabError } from '../error.ts';
import { removeTemporary, temporaryFolder } from '../project/temporary.ts';
import { type BrowserName, findBrowser, missingBrowser } from './find.ts';

const CHROMIUM_FLAGS = [
  // Software WebGL, with or without a GPU, so that a picture does not depend on the graphics card.
  '--use-gl=angle',
  '--use-angle=swiftshader-webgl',
  '--enable-unsafe-swiftshader',
  '--disable-lcd-text',
  '--font-render-hinting=none',
  // Repainting only part of a tile can shade an edge differently from painting it whole.
  '--disable-partial-raster',
  // Even a headless window would load its address bar's pages, at a second of CPU for each profile.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--disable-component-update',
  '--disable-quic',
  // Chromium's sandbox refuses to start as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Starts a headless browser. It ends, and its profile is removed, on `close()` or however this process ends. */
export async function launchBrowser(name: BrowserName = 'chromium'): Promise<Browser> {
  const executablePath = await findBrowser(name);
  if (!executablePath) throw missingBrowser(name);

  const userDataDir = temporaryFolder('lab-browser-');
  const killer = new AbortController();
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  const cleanUp = (): void => {
    killer.abort();
    process.off('exit', cleanUp);
    for (const signal of STOP_SIGNALS) process.off(signal, exit);
    removeTemporary(userDataDir);
  };
  process.on('exit', cleanUp);
  for (const signal of STOP_SIGNALS) process.on(signal, exit);

  try {
    const browser = await puppeteer.launch({
      // Over a pipe, Chromium opens no debugging port, and ends even when this process is killed outright.
      ...(name === 'chromium' ? { browser: 'chrome', pipe: true, args: [...CHROMIUM_FLAGS] } : { browser: 'firefox' }),
      executablePath,
      userDataDir,
      signal: killer.signal,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      // The lab has its own watch for a step that hangs, and a long replay may take any time.
      protocolTimeout: 0,
    });
    browser.process()?.once('exit', cleanUp);
    return browser;
  } catch (error) {
    cleanUp();
    throw new LabError(`${executablePath} did not start: ${(error as Error).message}`);
  }
}

export async function withBrowser<T>(name: BrowserName, use: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await launchBrowser(name);
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}
