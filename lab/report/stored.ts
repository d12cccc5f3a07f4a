import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readVersioned } from '../project/versioned.ts';
import type { Result } from '../results/result.ts';
import { RESULT_VERSION, type StoredShard } from '../results/store.ts';

const MAX_BYTES = 200_000_000;
const ADVICE = 'Delete it, and run its check again.';

const cell = z.union([z.string(), z.number(), z.null(), z.looseObject({})]);
const table = z.looseObject({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(cell)) });
const RESULT = z.object({
  result: z.looseObject({
    id: z.string(),
    status: z.enum(['passed', 'failed']),
    message: z.string(),
    // It names a folder.
    verb: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u),
    at: z.string(),
    variant: z.string().optional(),
    details: z.array(z.string()).optional(),
    tables: z.array(table).optional(),
    durationMs: z.number().optional(),
    commit: z.object({ id: z.string(), dirty: z.boolean() }).optional(),
  }),
});
const SHARD = z.object({
  command: z.string(),
  index: z.int().min(1),
  count: z.int().min(1),
  commit: z.string().optional(),
  files: z.array(z.string()),
});

const FORMAT = { version: RESULT_VERSION, maxBytes: MAX_BYTES, advice: ADVICE };

/** The results in a reports folder, by their paths from it. */
export function resultFiles(reports: string): string[] {
  const list = (folder: string): string[] => {
    try {
      return readdirSync(join(reports, folder)).map((name) => `${folder}/${name}`);
    } catch {
      return [];
    }
  };
  return list('results')
    .flatMap(list)
    .filter((file) => file.endsWith('.json'))
    .sort();
}

/** A failure that the report itself found. */
export function reportFailure(id: string, message: string, more?: Partial<Result>): Result {
  return { id, status: 'failed', message, verb: 'report', at: new Date().toISOString(), ...more };
}

/** A file that cannot be read is a failure, so that no report quietly lacks it. */
export function readResult(path: string, name: string): Result {
  try {
    const { result } = readVersioned(path, name, RESULT, FORMAT);
    // Whether the lab could make a check bears on the exit code of that run, and not on the report's.
    return { ...result, unchecked: undefined } as Result;
  } catch (error) {
    return reportFailure(name, (error as Error).message, { unchecked: true });
  }
}

export function readShard(path: string, name: string): Omit<StoredShard, 'version'> {
  return readVersioned(path, name, SHARD, FORMAT);
}
