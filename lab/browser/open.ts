import { once } from 'node:events';
import type { Json } from '../../engine/core/game.ts';
import { exactJson } from '../../engine/replay/exact-json.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { WATCH_FRAGMENT } from '../api/attach.ts';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import type { Finding } from '../results/result.ts';
import { serve } from './serve.ts';
import { showInBrowser } from './show.ts';
import { openSite, placeOfPage } from './site.ts';

/** Plays a replay in its game's page, in the user's own browser, and serves it until the lab is stopped. */
async function openReplay(lab: Lab, replay: Replay): Promise<void> {
  const { project, signal = new AbortController().signal } = lab;
  const { page } = await lab.pool.run('describeGame', await project.gameBundle(replay.game));
  const site = await openSite(project, placeOfPage(project, replay.game, page));
  const url = new URL(site.url);
  const server = await serve({
    documents: { '/replay.json': { type: 'application/json', text: exactJson(replay as unknown as Json) } },
    headers: { 'Access-Control-Allow-Origin': url.origin },
  });
  url.hash = `${WATCH_FRAGMENT}${server.port}`;
  try {
    await showInBrowser(url.href).catch((error) => lab.notify(error.message));
    lab.notify(`Playing at ${url} until Ctrl-C`);
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    server.close();
    site.close();
  }
}

/** `--open` for the one item that was selected. It checks nothing, so it has no results. */
export async function openOne<Item>(
  lab: Lab,
  items: readonly Item[],
  replayOf: (item: Item) => Replay | Promise<Replay>,
): Promise<Finding[]> {
  if (items.length !== 1) throw new LabError(`--open plays one at a time, and ${items.length} were selected.`);
  await openReplay(lab, await replayOf(items[0]));
  return [];
}
