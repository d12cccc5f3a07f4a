import * as z from 'zod';
import type { Json } from '../../engine/core/game.ts';
import { readReplay } from '../../engine/replay/index.ts';
import { marksSchema } from './history.ts';
import type { RecordFormat } from './record.ts';

/** Past this many, the oldest moves to the history, where its replay can still be taken over. */
export const MOST_SUSPENDED = 3;

const suspendedSchema = z.object({
  game: z.string(),
  title: z.string(),
  savedAt: z.number(),
  seconds: z.number(),
  marks: marksSchema,
  /** What the run's report has gathered so far. */
  chronicle: z.custom<Json>(),
  /** A replay file of no steps that starts from the run's snapshot, which holds fields by name and content by id. */
  state: z.string().refine((text) => readReplay(text, 'The snapshot').start !== undefined),
  /** The replay file of the run so far. */
  replay: z.string().refine((text) => readReplay(text, 'The replay')),
});
export type SuspendedRun = z.output<typeof suspendedSchema>;

export const SUSPENDED: RecordFormat<SuspendedRun | undefined> = {
  subject: 'suspended',
  version: 1,
  schema: suspendedSchema,
  fallback: undefined,
};
