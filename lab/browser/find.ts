import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { LabError } from '../error.ts';

export type BrowserName = 'chromium' | 'firefox';

/** The parts of a machine that decide where a browser may be. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const BROWSERS = {
  chromium: {
    setting: 'LAB_CHROMIUM',
    cachedAs: 'chrome',
    // Chrome goes first, because Ubuntu denies an unpackaged Chromium what its sandbox needs.
    commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome', 'microsoft-edge'],
    linux: ['/opt/google/chrome/chrome', '/usr/bin/chromium', '/snap/bin/chromium'],
    darwin: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
    win32: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
    advice: 'Install Chrome or Chromium (on Debian: `sudo apt-get install chromium`)',
  },
  firefox: {
    setting: 'LAB_FIREFOX',
    cachedAs: 'firefox',
    commands: ['firefox', 'firefox-esr'],
    linux: ['/opt/firefox/firefox', '/usr/bin/firefox-esr', '/snap/bin/firefox'],
    darwin: ['Firefox.app/Contents/MacOS/firefox'],
    win32: ['Mozilla Firefox/firefox.exe'],
    advice: 'Install Firefox (on Debian: `sudo apt-get install firefox-esr`)',
  },
};

const thisMachine = (): Machine => ({ platform: process.platform, env: process.env, home: homedir() });
const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
const within = (folders: (string | undefined)[], files: string[]): string[] =>
  files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));

function usualPlaces(name: BrowserName, { platform, env, home }: Machine): string[] {
  const { commands, linux, darwin, win32 } = BROWSERS[name];
  const programs = platform === 'win32' ? commands.map((command) => `${command}.exe`) : commands;
  const onPath = within(env.PATH?.split(delimiter) ?? [], programs);
  if (platform === 'darwin') return [...onPath, ...within(['/Applications', join(home, 'Applications')], darwin)];
  if (platform !== 'win32') return [...onPath, ...linux];
  return [...onPath, ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], win32)];
}

async function downloadedByPuppeteer(name: BrowserName, { env, home }: Machine): Promise<string[]> {
  const { getInstalledBrowsers } = await import('@puppeteer/browsers');
  const cached = await getInstalledBrowsers({ cacheDir: env.PUPPETEER_CACHE_DIR ?? join(home, '.cache', 'puppeteer') });
  return cached
    .filter(({ browser }) => browser === BROWSERS[name].cachedAs)
    .sort((a, b) => b.buildId.localeCompare(a.buildId, 'en', { numeric: true }))
    .map(({ executablePath }) => executablePath);
}

/** The browser's program: from its setting, `PATH`, the usual install places or Puppeteer's cache, in that order. */
export async function findBrowser(name: BrowserName, machine: Machine = thisMachine()): Promise<string | undefined> {
  const { setting } = BROWSERS[name];
  const chosen = machine.env[setting];
  if (!chosen)
    return usualPlaces(name, machine).find(isFile) ?? (await downloadedByPuppeteer(name, machine)).find(isFile);
  if (!isFile(chosen)) throw new LabError(`${setting} is set to ${chosen}, which is not a file`);
  return chosen;
}

export function missingBrowser(name: BrowserName): LabError {
  const { advice, cachedAs, setting } = BROWSERS[name];
  return new LabError(
    `No ${name} browser was found. ${advice}, or run \`npx puppeteer browsers install ${cachedAs}\`, ` +
      `or set ${setting} to the browser's program.`,
  );
}
