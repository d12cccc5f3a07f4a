import * as z from 'zod';
import type { RecordFormat } from './record.ts';

/** For each level, the fastest way to its goal: x and y in pixels for every step. Places outlast a change of rules. */
export const GHOSTS: RecordFormat<Record<string, number[]>> = {
  subject: 'ghosts',
  version: 1,
  schema: z.record(z.string(), z.array(z.number())),
  fallback: {},
};
