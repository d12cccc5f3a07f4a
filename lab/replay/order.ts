import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readCached } from '../load/bundle.ts';
import { resultFile, type StoredResult } from '../results/store.ts';
import type { ReplayFile } from './files.ts';

/**
 * The order that leaves no worker with a long replay at the end: those that have no result yet, the largest first, and
 * then the others by how long they took last time.
 */
export function slowestFirst<Source extends ReplayFile>(root: string, sources: readonly Source[]): Source[] {
  const weighed = sources.map((source) => {
    const last = readCached<StoredResult>(join(root, 'reports', resultFile({ verb: 'replay', id: source.id })));
    const bytes = statSync(resolve(root, source.file), { throwIfNoEntry: false })?.size ?? 0;
    return { source, ms: last?.result?.durationMs ?? Infinity, bytes };
  });
  return weighed.sort((a, b) => b.ms - a.ms || b.bytes - a.bytes).map(({ source }) => source);
}
