import { PRODUCT_VERSION, writeReplay } from '../../engine/replay/index.ts';
import type { Activity } from './activity.ts';
import { Play } from './play.ts';

export interface Crash {
  message: string;
  /** The file to save. When a run was being played it is also a replay file, so the lab reads it as it is. */
  report: string;
}

/** A stack names the page's address, and a local one names the player's folders. */
function withoutAddresses(text: string): string {
  return text.replace(/\b(?:file|https?|blob):\S*\/([^\s/?#:]*)[^\s:]*/g, '$1');
}

/** The world may be half way through a step, so any of this may throw. */
function tried<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function countEntities({ run }: Activity): Record<string, number> {
  const { store } = run.world;
  const counts: Record<string, number> = {};
  for (const slot of store.living()) {
    const id = store.names.words[store.origin.definition[slot]];
    counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

export function describeCrash(error: unknown, activity: Activity | undefined): Crash {
  const message = withoutAddresses(String(error));
  const crash = {
    error: message,
    stack: withoutAddresses((error as Error | undefined)?.stack ?? ''),
    version: PRODUCT_VERSION,
    platform: navigator.userAgent,
    game: activity?.playable.name,
    seed: activity?.run.world.seed,
    step: activity?.run.world.clock.steps,
    encounter: tried(() => activity?.playable.encounter(activity.run)),
    entities: activity && tried(() => countEntities(activity)),
    recentEvents: activity?.recent.inWords(),
  };
  const replay = activity instanceof Play ? tried(() => writeReplay(activity.recorder.toReplay())) : undefined;
  const field = `{\n  "crash": ${JSON.stringify(crash, null, 2).replaceAll('\n', '\n  ')}`;
  return { message, report: replay ? `${field},${replay.slice(1)}` : `${field}\n}\n` };
}
