import * as z from 'zod';
import type { Json } from '../../engine/core/game.ts';
import type { RecordFormat } from './record.ts';
import type { ShelfFormat } from './shelf.ts';

/** Older runs make way, apart from those that hold a personal best. */
export const MOST_RUNS = 100;

/** What sets a run apart from plain play. */
export const marksSchema = z.array(z.enum(['assisted', 'takenOver']));
export type Marks = z.output<typeof marksSchema>;

const pastRunSchema = z.looseObject({
  id: z.string(),
  game: z.string(),
  endedAt: z.number().min(0).max(8e15),
  seed: z.number(),
  /** What was played, in words, as it was called at the time. */
  title: z.string(),
  outcome: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  marks: marksSchema,
  /** Runs compete within a category. The highest merit is its personal best, and a run without one does not compete. */
  category: z.string(),
  merit: z.number().optional(),
  /** The game's own part of the report. */
  details: z.custom<Json>().optional(),
});
export type PastRun = z.output<z.ZodObject<typeof pastRunSchema.shape>>;

/** Newest first. */
export const HISTORY: RecordFormat<PastRun[]> = {
  subject: 'history',
  version: 1,
  schema: z.array(pastRunSchema),
  fallback: [],
};

/** The replay file of each run in the history, by the run's id. */
export const REPLAYS: ShelfFormat<string> = {
  subject: 'replay',
  database: 'bullet-heaven',
  store: 'replays',
  schema: z.string(),
};

/** Marked runs compete only with runs that bear the same marks. */
export function personalBests(runs: readonly PastRun[]): Set<PastRun> {
  const bests = new Map<string, PastRun>();
  for (const run of runs) {
    const contest = [run.game, run.category, ...run.marks.toSorted()].join(' ');
    if (run.merit !== undefined && run.merit >= (bests.get(contest)?.merit ?? -Infinity)) bests.set(contest, run);
  }
  return new Set(bests.values());
}

export function withRun(runs: readonly PastRun[], run: PastRun): PastRun[] {
  const all = [run, ...runs.filter(({ id }) => id !== run.id)];
  const bests = personalBests(all);
  return all.filter((kept, index) => index < MOST_RUNS || bests.has(kept));
}
