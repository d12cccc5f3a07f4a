import type { Adapter } from '../../api/game.ts';
import { Run, type Start } from '../../run/run.ts';
import { enter, virtualSurroundings } from '../../run/surroundings.ts';

/** Starts a run as the lab does in Node. Only the run sees a virtual clock, and the rest of the page does not. */
export function startInPage(adapter: Adapter, start: Start): Promise<Run> {
  const surroundings = adapter.virtual ? virtualSurroundings(start.seed) : undefined;
  return Run.start({ adapter, companions: [], surroundings }, start).finally(() => enter());
}

/** Does something with a run, and gives the page its own clock and `Math.random` back. */
export function outside<Value>(use: () => Value): Value {
  try {
    return use();
  } finally {
    enter();
  }
}
