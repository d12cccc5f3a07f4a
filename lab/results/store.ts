import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { writeWhole } from '../project/files.ts';
import type { Result } from './result.ts';

export const RESULT_VERSION = 1;

/** `reports/results/VERB/NAME.json` holds one of these. A later run of the same check replaces it. */
export interface StoredResult {
  version: number;
  result: Result;
}

/** `reports/shards/NAME.json` says that one shard of a command finished. */
export interface StoredShard {
  version: number;
  /** The command without `--shard`, and without options that change no result. All of its shards share it. */
  command: string;
  /** Counts from 1. */
  index: number;
  count: number;
  commit?: string;
  /** The shard's results, relative to `reports/`. */
  files: string[];
}

/** A file name for an id: readable, safe on every system, and distinct even where case is not. */
export function fileNameFor(id: string): string {
  const readable = id.replace(/[^a-z0-9]+/gi, '-').slice(0, 60);
  return `${readable}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}

/** Where a result is kept, relative to `reports/`. */
export function resultFile({ verb, id, variant }: Result): string {
  return `results/${verb}/${fileNameFor(variant ? `${id} ${variant}` : id)}.json`;
}

export function storeResults(root: string, results: readonly Result[]): void {
  for (const result of results) {
    const stored: StoredResult = { version: RESULT_VERSION, result };
    writeWhole(join(root, 'reports', resultFile(result)), JSON.stringify(stored));
  }
}

export function storeShard(root: string, shard: Omit<StoredShard, 'version'>): void {
  const name = `${fileNameFor(shard.command)}-${shard.index}-of-${shard.count}.json`;
  writeWhole(join(root, 'reports', 'shards', name), JSON.stringify({ version: RESULT_VERSION, ...shard }));
}
