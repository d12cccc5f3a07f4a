import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeWhole } from '../project/files.ts';
import { type Format, readVersioned } from '../project/versioned.ts';
import { figure } from '../results/words.ts';
import { SLACK_BYTES } from './allocation.ts';

const BASELINE_VERSION = 1;
const FORMAT: Format = {
  version: BASELINE_VERSION,
  maxBytes: 1_000_000,
  advice: 'Restore it from git, or delete it and run with --update.',
};

const BASELINE = z.object({
  version: z.literal(BASELINE_VERSION),
  /** Work for each step, and for a benchmark that draws, draw calls for each frame. */
  counters: z.record(z.string(), z.number()),
  allocatedBytesPerStep: z.number().min(0).optional(),
  /** Allocation is comparable only on the same engine. */
  engine: z.string(),
  /** How the time compared with the commit that was accepted before, or why it was not compared. */
  time: z.union(
    [z.string(), z.object({ commit: z.string(), ratio: z.number(), interval: z.array(z.number()) })],
    'Expected a sentence, or a commit with its ratio and interval',
  ),
  reason: z.string().optional(),
  acceptedAt: z.string(),
});

export type Baseline = z.output<typeof BASELINE>;

export const THIS_ENGINE = `V8 ${process.versions.v8.split('.').slice(0, 2).join('.')} ${process.arch}`;

/** The path from the root. `name` is the benchmark's id, and whatever else tells its baselines apart. */
export function baselineFile(name: string): string {
  const safe = name.replace(/[^\p{L}\p{N}_@ /.-]|(?<=^|\/)[./]/gu, (odd) => `%${odd.codePointAt(0)?.toString(16)}`);
  return `baselines/bench/${safe}.json`;
}

/** Undefined if there is none. */
export function readBaseline(root: string, file: string): Baseline | undefined {
  return existsSync(join(root, file)) ? readVersioned(join(root, file), file, BASELINE, FORMAT) : undefined;
}

export function writeBaseline(root: string, file: string, baseline: Omit<Baseline, 'version' | 'acceptedAt'>): void {
  const stored: Baseline = { version: BASELINE_VERSION, ...baseline, acceptedAt: new Date().toISOString() };
  writeWhole(join(root, file), `${JSON.stringify(stored, null, 2)}\n`);
}

export type Counts = Pick<Baseline, 'counters' | 'allocatedBytesPerStep'>;

/** Each count that grew past the tolerance, or that came or went, in words. */
export function grownCounts(accepted: Counts, now: Counts, tolerance: number): string[] {
  const growth = (name: string, before: number | undefined, after: number | undefined, slack = 0): string[] => {
    if (before === undefined) return after ? [`${name} is ${figure(after)}, and the baseline lacks it`] : [];
    if (after === undefined) return before ? [`${name} is no longer counted`] : [];
    if (after <= before + Math.max(slack, Math.abs(before) * tolerance)) return [];
    return [
      `${name} grew from ${figure(before)} to ${figure(after)}${before > 0 ? ` (+${figure((after / before - 1) * 100)}%)` : ''}`,
    ];
  };
  const names = Object.keys({ ...accepted.counters, ...now.counters });
  const [before, after] = [accepted.allocatedBytesPerStep, now.allocatedBytesPerStep];
  return [
    ...names.flatMap((name) => growth(name, accepted.counters[name], now.counters[name])),
    ...(before === undefined ? [] : growth('allocation in bytes a step', before, after, SLACK_BYTES)),
  ];
}
