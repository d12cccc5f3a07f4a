import type { Browser } from 'puppeteer-core';
import type { AdapterSettings } from '../api/game.ts';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import type { Project } from '../project/project.ts';
import { withBrowser } from './launch.ts';
import { browserScript } from './script.ts';
import { openSite, placeOfPage, type Site } from './site.ts';
import { Tab } from './tab.ts';

export type Viewport = NonNullable<AdapterSettings['viewport']>;

export const MAX_SIDE = 4096;
const DEFAULT_VIEWPORT: Viewport = [800, 450];

function checkViewport(viewport: Viewport, game: string): { width: number; height: number } {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (viewport.length === 2 && isSide(viewport[0]) && isSide(viewport[1]))
    return { width: viewport[0], height: viewport[1] };
  throw new LabError(`The viewport of ${game} must be [width, height], each a whole number from 1 to ${MAX_SIDE}`);
}

/** One warm Chromium, and the pages of the games of any commit. */
export class Studio {
  readonly browser: Browser;
  private readonly lab: Lab;
  private readonly sites = new Map<string, Promise<Site>>();
  private readonly tabs = new Map<string, Tab>();

  constructor(lab: Lab, browser: Browser) {
    this.lab = lab;
    this.browser = browser;
  }

  /** A new tab, with a process and storage of its own. By default it has the size that the game asks for. */
  async openTab(project: Project, game: string, size?: Viewport): Promise<Tab> {
    const { lab, sites } = this;
    const { page, viewport, virtual, sharesModules } = await lab.pool.run(
      'describeGame',
      await project.gameBundle(game),
    );
    const place = placeOfPage(project, game, page);
    if (project !== lab.project && /^https?:/.test(place))
      throw new LabError('its page is a URL, which shows no other commit than the one that is being served');
    const window = checkViewport(size ?? viewport ?? DEFAULT_VIEWPORT, game);
    if (!sites.has(place)) sites.set(place, openSite(project, place));
    const [site, driver, tab] = await Promise.all([
      sites.get(place) as Promise<Site>,
      browserScript(lab.root, 'lab/browser/page/driver.ts'),
      this.browser.createBrowserContext().then((context) => context.newPage()),
    ]);
    await tab.setViewport(window);
    await tab.emulateTimezone('UTC');
    await tab.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: 'light' },
      { name: 'prefers-reduced-motion', value: 'no-preference' },
    ]);
    return new Tab(tab, { site, driver, game, virtual, sharesModules, hangSeconds: lab.project.config.hangSeconds });
  }

  /** The tab that was last used for this game, unless something went wrong in it. */
  async warmTab(project: Project, game: string): Promise<Tab> {
    const key = `${game} ${project.root}`;
    const last = this.tabs.get(key);
    if (last && !last.isBroken) return last;
    await last?.close();
    const tab = await this.openTab(project, game);
    this.tabs.set(key, tab);
    return tab;
  }

  async close(): Promise<void> {
    for (const site of await Promise.allSettled(this.sites.values()))
      if (site.status === 'fulfilled') site.value.close();
  }
}

export function withStudio<Value>(lab: Lab, use: (studio: Studio) => Promise<Value>): Promise<Value> {
  return withBrowser('chromium', (browser) => {
    const studio = new Studio(lab, browser);
    return use(studio).finally(() => studio.close());
  });
}
