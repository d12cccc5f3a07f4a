import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Cache, detectBrowserPlatform } from '@puppeteer/browsers';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findBrowser } from './find.ts';

let home = '';
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'find browser é '));
});
afterEach(() => rmSync(home, { recursive: true }));

function install(file) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '');
  return file;
}

const onWindows = (name, env) => findBrowser(name, { platform: 'win32', home, env });

test('the setting beats PATH, which beats the usual places', async () => {
  const env = { LOCALAPPDATA: home };
  const usual = install(join(home, 'Google/Chrome/Application/chrome.exe'));
  expect(await onWindows('chromium', env)).toBe(usual);
  env.PATH = join(home, 'bin');
  const onPath = install(join(home, 'bin/chromium.exe'));
  expect(await onWindows('chromium', env)).toBe(onPath);
  env.LAB_CHROMIUM = usual;
  expect(await onWindows('chromium', env)).toBe(usual);
  expect(await onWindows('firefox', env)).toBeUndefined();
});

test('a setting that names no file is an error, and not a reason to use another browser', async () => {
  install(join(home, 'firefox.exe'));
  await expect(onWindows('firefox', { PATH: home, LAB_FIREFOX: home })).rejects.toThrow(/LAB_FIREFOX .* not a file/);
});

test('the newest download of Puppeteer is the last resort', async () => {
  const cache = new Cache(join(home, '.cache', 'puppeteer'));
  const download = (buildId) =>
    install(cache.computeExecutablePath({ browser: 'chrome', platform: detectBrowserPlatform(), buildId }));
  const newest = download('140.0.1.1');
  download('99.0.1.1');
  expect(await onWindows('chromium', {})).toBe(newest);
});
