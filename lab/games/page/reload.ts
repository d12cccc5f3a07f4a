import type { Client } from '../../../game/app/client.ts';
import { log } from '../../../game/diagnostics/tools/log.ts';

const KEY = 'bullet-heaven:reloading';

/**
 * An edit reloads the page. That happens between two steps, where the run is suspended as it is for a closed tab, and
 * here it is taken up again under the new content.
 */
export async function carryOnAfterEdits(client: Client): Promise<void> {
  import.meta.hot?.on('vite:beforeFullReload', () => {
    if (client.runs.play) sessionStorage.setItem(KEY, client.runs.play.id);
  });
  const run = client.saves.suspended.peek().find(({ id }) => id === sessionStorage.getItem(KEY));
  if (!run) return;
  sessionStorage.removeItem(KEY);
  await client.runs.continue(run);
  log('content', 'reloaded, and the run goes on from its snapshot');
}
