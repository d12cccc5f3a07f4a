import { median } from '../../lab/bench/statistics.ts';

export function timeMs(work) {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/** The median time of each piece of work. They take turns, `each` calls at a time, so that noise falls on all alike. */
export function inTurns(works, { turns, each = 1 }) {
  const times = works.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, work] of works.entries()) {
      for (let call = 0; call < each; call++) times[index].push(timeMs(work));
    }
  }
  return times.map(median);
}
