import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import type { Json } from '../../../engine/core/game.ts';
import { exactJson } from '../../../engine/replay/exact-json.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { Lab } from '../../lab.ts';
import { type Fault, JobError } from '../../run/fault.ts';
import type { BrowserName } from '../find.ts';
import { withBrowser } from '../launch.ts';
import { browserScript } from '../script.ts';
import { ISOLATED, serve } from '../serve.ts';
import type { Jobs, Order } from './worker.ts';

/** What stacks in the browser call a game's bundle. */
const SCRIPT_NAME = 'lab-game.js';

/** A browser's JavaScript engine, which plays games without their pages. */
export class Engine {
  readonly name: string;
  private readonly lab: Lab;
  private readonly page: Page;

  constructor(lab: Lab, page: Page, name: string) {
    this.lab = lab;
    this.page = page;
    this.name = name;
  }

  /** Throws a `JobError` if the game throws or hangs. */
  async run<Job extends keyof Jobs>(
    job: Job,
    args: Parameters<Jobs[Job]>[1] & { replay: Replay },
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const { project, root } = this.lab;
    const { file, adapter } = await project.gameBundle(args.replay.game, [], 'browser');
    const code = `${readFileSync(file, 'utf8')}\n//# sourceURL=${SCRIPT_NAME}`;
    const order: Order = { job, args, adapter, code, rootUrl: pathToFileURL(root).href };
    const call = `lab.runOrder(${JSON.stringify(exactJson(order as unknown as Json))}, ${project.config.hangSeconds})`;
    // Firefox writes `name@place` where V8 writes `at name (place)`.
    const located = (key: string, value: unknown): unknown =>
      key === 'stack' && typeof value === 'string'
        ? value.replace(/^([^@\s]*)@(.*)$/gm, 'at $1 ($2)').replaceAll(SCRIPT_NAME, () => file)
        : value;
    const { value, fault } = JSON.parse((await this.page.evaluate(call)) as string, located);
    if (fault) throw new JobError(fault as Fault);
    return value;
  }
}

export function withEngine<Value>(
  lab: Lab,
  name: BrowserName,
  use: (engine: Engine) => Promise<Value>,
): Promise<Value> {
  return withBrowser(name, async (browser) => {
    const [host, worker] = await Promise.all(
      ['host', 'worker'].map((file) => browserScript(lab.root, `lab/browser/engine/${file}.ts`)),
    );
    const documents = {
      '/': { type: 'text/html', text: '<!doctype html><link rel="icon" href="data:,">' },
      '/worker.js': { type: 'text/javascript; charset=utf-8', text: worker },
    };
    const server = await serve({ documents, folders: [lab.root], headers: ISOLATED });
    try {
      const page = await browser.newPage();
      page.on('console', (entry) => process.stderr.write(`${entry.text()}\n`));
      await page.goto(server.origin, { timeout: 0 });
      await page.evaluate(`void (globalThis.lab = ${host})`);
      return await use(new Engine(lab, page, name === 'firefox' ? 'Firefox' : 'Chromium'));
    } finally {
      server.close();
    }
  });
}
