import { sourceOf } from '../pool/sources.ts';
import type { ReplayJob } from '../replay/tasks.ts';
import { laterSurroundings, virtualSurroundings } from '../run/surroundings.ts';
import { globFor } from '../state/glob.ts';
import { type Difference, type Sides, search } from './pair.ts';
import { type Explanation, explained, sideOf } from './tasks.ts';

const CHANCE_TRIES = 8;
/** When more than this differs, the rules are reading it. */
const MAX_IGNORED = 8;

export interface Unsteadiness extends Explanation {
  /** Which of `Math.random`, `Date` and `performance.now` the game read. */
  reads: string[];
  virtualCures: boolean;
  /** An `ignore` with which the runs were seen to agree. */
  ignore?: string[];
}

function globsOf({ fields, layout }: Difference): string[] {
  return [...fields, ...layout].map(({ path, collection = path }) => globFor(collection));
}

/** Adds what differs to the adapter's own globs, until two runs agree. */
async function curingGlobs(
  own: readonly string[],
  first: Difference,
  differenceWith: (ignore: string[]) => Promise<Difference | undefined>,
): Promise<string[] | undefined> {
  const globs = new Set(own);
  for (let difference: Difference | undefined = first; difference; difference = await differenceWith([...globs])) {
    const before = globs.size;
    for (const glob of globsOf(difference)) globs.add(glob);
    if (globs.size === before || globs.size > own.length + MAX_IGNORED || globs.has('')) return undefined;
  }
  return [...globs];
}

/** Plays a replay twice on the same code, and says how the runs differ, if they do. */
export async function compareRepeats(job: ReplayJob & { lastStep: number }): Promise<Unsteadiness | undefined> {
  const { bundle, replay, lastStep } = job;
  const { virtual, ignore: own = [] } = (await sourceOf(bundle).load(replay.seed, { reuse: true })).adapter;
  const reads = new Set<string>();
  const sidesWith = (ignore?: string[]): Sides => [
    sideOf(job, undefined, ignore),
    sideOf(job, () => (virtual ? undefined : laterSurroundings(reads)), ignore),
  ];
  const differenceOf = async (sides: Sides): Promise<Difference | undefined> => {
    const { behaviour, layout } = await search(sides, replay, lastStep);
    return layout ?? behaviour;
  };
  let difference = await differenceOf(sidesWith());
  // A game that seldom acts on chance may well play the same twice.
  for (let tries = 1; tries < CHANCE_TRIES && !difference && reads.has('Math.random'); tries++)
    difference = await differenceOf(sidesWith());
  if (!difference) return undefined;

  const tamed = sideOf(job, () => virtualSurroundings(replay.seed));
  return {
    ...(await explained(sidesWith(), job, difference)),
    virtualCures: reads.size > 0 && !(await differenceOf([tamed, tamed])),
    ignore: await curingGlobs(own, difference, (ignore) => differenceOf(sidesWith(ignore))).catch(() => undefined),
    reads: [...reads],
  };
}
