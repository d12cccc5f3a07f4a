import type { CDPSession, Page } from 'puppeteer-core';
import type { Json } from '../../engine/core/game.ts';
import { exactJson } from '../../engine/replay/exact-json.ts';
import { LabError } from '../error.ts';
import { type Fault, JobError } from '../run/fault.ts';
import type { Driver, Loading, Method, Tape } from './page/driver.ts';
import type { Site } from './site.ts';

/** Loading a page, or drawing it without a GPU, may take this long even where a step may not. */
const PATIENCE_SECONDS = 60;

export interface TabSettings extends Omit<Loading, 'seed'> {
  site: Site;
  /** The driver, as `browserScript` gives it. */
  driver: string;
  sharesModules?: boolean;
  hangSeconds: number;
}

const halt = (message: string): JobError => new JobError({ name: 'Halt', message });

/** A game's page in the browser. Once anything has gone wrong in it, every call fails. */
export class Tab {
  readonly page: Page;
  readonly site: Site;
  isBroken = false;
  private readonly settings: TabSettings;
  private reject!: (error: unknown) => void;
  private readonly breakage = new Promise<never>((_, reject) => {
    this.reject = reject;
  });
  private meter: CDPSession | undefined;
  private script: string | undefined;

  constructor(page: Page, settings: TabSettings) {
    this.page = page;
    this.site = settings.site;
    this.settings = settings;
    this.breakage.catch(() => {});
    page.on('pageerror', (thrown) => {
      const { name = 'Error', message = String(thrown), stack } = (thrown ?? {}) as Error;
      this.break(this.located({ name, message, stack }));
    });
    page.on('error', () => this.break(halt('the page crashed')));
    page.on('dialog', (dialog) => void dialog.dismiss().catch(() => {}));
    page.on('console', (entry) => {
      const path = (entry.location().url ?? '').replace(new URL(settings.site.url).origin, '');
      const text = entry.text().replace(/^Failed to load resource/, () => `${path} did not load`);
      if (entry.type() !== 'error') process.stderr.write(entry.type() === 'log' ? `${text}\n` : '');
      else if (path !== '/favicon.ico') this.break(halt(`the page reported an error: ${text}`));
    });
  }

  /** Starts a run, on fresh modules unless the game shares them. */
  async open(tape: Tape): Promise<void> {
    if (this.script === undefined || !this.settings.sharesModules) await this.load(tape.seed);
    await this.call('open', tape);
  }

  async advance(step: number): Promise<void> {
    const { hangSeconds } = this.settings;
    for (let steps = 0; steps < step; ) {
      const hang = halt(`hung for ${hangSeconds} s in the page, after step ${steps}`);
      steps = await this.within(this.ask('advance', step), hang, hangSeconds);
    }
  }

  call<Name extends Method>(
    name: Name,
    argument?: Parameters<Driver[Name]>[0],
  ): Promise<Awaited<ReturnType<Driver[Name]>>> {
    return this.within(this.ask(name, argument));
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(
      await this.within(this.page.screenshot({ encoding: 'base64', captureBeyondViewport: false })),
      'base64',
    );
  }

  /** The processor time that the page's thread has used. Unlike the clock, it stands still while others have the core. */
  async busyMs(): Promise<number> {
    this.meter ??= await this.page.createCDPSession();
    await this.meter.send('Performance.enable');
    const { metrics } = await this.within(this.meter.send('Performance.getMetrics'));
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  }

  close(): Promise<void> {
    return this.page
      .browserContext()
      .close()
      .catch(() => {});
  }

  private async load(seed: number): Promise<void> {
    const { page, script } = this;
    const { site, driver, game, virtual } = this.settings;
    const loading: Loading = { game, seed, virtual };
    const code = `${driver}.install(${JSON.stringify(loading)})`;
    if (script !== undefined) await page.removeScriptToEvaluateOnNewDocument(script);
    this.script = (await page.evaluateOnNewDocument(code)).identifier;
    const loaded = script === undefined ? page.goto(site.url, { timeout: 0 }) : page.reload({ timeout: 0 });
    await this.within(
      loaded.catch((error) => Promise.reject(new LabError(`${site.url} cannot be opened: ${error.message}`))),
    );
    const silence = new LabError(`The page of ${game} never called attach, or gave it another game's name.`);
    await this.within(this.ask('attached'), silence, PATIENCE_SECONDS / 2);
  }

  private async ask<Name extends Method>(
    name: Name,
    argument: unknown = null,
  ): Promise<Awaited<ReturnType<Driver[Name]>>> {
    const call = `labDriver.call('${name}', ${JSON.stringify(exactJson(argument as Json))})`;
    const { value, fault } = (await this.page.evaluate(call)) as Awaited<ReturnType<Driver['call']>>;
    if (fault) throw this.located(fault);
    return value as Awaited<ReturnType<Driver[Name]>>;
  }

  private async within<Value>(work: Promise<Value>, late?: Error, limit?: number): Promise<Value> {
    const seconds = limit ?? Math.max(PATIENCE_SECONDS, this.settings.hangSeconds);
    const timer = setTimeout(() => this.break(late ?? halt(`the page hung for ${seconds} s`)), seconds * 1000);
    try {
      return await Promise.race([this.breakage, work]);
    } catch (error) {
      this.break(error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private located(fault: Fault): JobError {
    return new JobError({ ...fault, stack: this.settings.site.locate(fault.stack ?? '') });
  }

  private break(error: unknown): void {
    this.isBroken = true;
    this.reject(error);
  }
}
