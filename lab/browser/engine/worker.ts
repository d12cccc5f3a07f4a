import type { Replay } from '../../../engine/replay/replay.ts';
import { faultOf } from '../../run/fault.ts';
import { GameSource, type Module } from '../../run/game-source.ts';
import { pulse, STEP } from '../../run/pulse.ts';
import { verifyReplay } from '../../run/verify.ts';
import { type ProbeJob, probe } from './probe.ts';

const JOBS = {
  verify: (source: GameSource, { replay }: { replay: Replay }) => verifyReplay(source, replay),
  probe: (source: GameSource, job: ProbeJob) => probe(source, job),
};

export type Jobs = typeof JOBS;

export interface Order {
  job: keyof Jobs;
  args: unknown;
  adapter: string;
  /** The code of the game's bundle. */
  code: string;
  /** The project's root as a `file:` URL. What a game fetches from below it, the lab serves. */
  rootUrl: string;
}

function sourceFor({ adapter, code, rootUrl }: Order): GameSource {
  const fetchServed: typeof fetch = (resource, init) =>
    fetch(String(resource).startsWith(rootUrl) ? String(resource).slice(rootUrl.length) : resource, init);
  return new GameSource(adapter, async () => {
    const loading = { fetch: fetchServed, modules: [] as Module[] };
    // biome-ignore lint/security/noGlobalEval: a bundle is a script whose value is a function.
    await globalThis.eval(code)(loading);
    return loading.modules;
  });
}

// Both the order and the answer are text: the first keeps -0, and the second crosses to Node in one piece.
self.onmessage = async ({ data }: MessageEvent<{ order: string; cells: Int32Array }>) => {
  pulse.cells = data.cells;
  const order: Order = JSON.parse(data.order);
  const answer = await JOBS[order.job](sourceFor(order), order.args as never).then(
    (value) => ({ value }),
    (error) => ({ fault: faultOf(error, pulse.cells[STEP]) }),
  );
  postMessage(JSON.stringify(answer));
};
