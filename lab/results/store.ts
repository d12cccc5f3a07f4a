import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeWhole } from '../project/files.ts';
import type { Result } from './result.ts';

export const RESULT_VERSION = 1;
/** The variant of a result that says that a source file cannot be loaded. */
export const LOADING = 'loading';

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
export function resultFile({ verb, id, variant }: Pick<Result, 'verb' | 'id' | 'variant'>): string {
  return `results/${verb}/${fileNameFor(id)}${variant ? `+${fileNameFor(variant)}` : ''}.json`;
}

export function storeResults(root: string, results: readonly Result[]): void {
  for (const result of results) {
    const stored: StoredResult = { version: RESULT_VERSION, result };
    writeWhole(join(root, 'reports', resultFile(result)), JSON.stringify(stored));
  }
}

/**
 * Removes the results of a verb that a run has outdated without replacing them: those of files that now load, and
 * after a run of `all`, those of checks of the same kind that no longer exist.
 */
export function dropOtherResults(root: string, results: readonly Result[], all: boolean): void {
  if (results.length === 0) return;
  const fileOf = (result: Result): string => basename(resultFile(result));
  const variantIn = (name: string): string | undefined => name.split('+')[1];
  const names = new Set(results.map(fileOf));
  // A file that cannot be read says nothing of which checks exist.
  const whole = results.filter(({ unchecked }) => all && !unchecked);
  const variants = new Set([...whole, { ...results[0], variant: LOADING }].map(fileOf).map(variantIn));
  const folder = join(root, 'reports', 'results', results[0].verb);
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.json') && !names.has(name) && variants.has(variantIn(name)))
      rmSync(join(folder, name), { force: true });
  }
}

export function storeShard(root: string, shard: Omit<StoredShard, 'version'>): void {
  const name = `${fileNameFor(shard.command)}-${shard.index}-of-${shard.count}.json`;
  writeWhole(join(root, 'reports', 'shards', name), JSON.stringify({ version: RESULT_VERSION, ...shard }));
}
