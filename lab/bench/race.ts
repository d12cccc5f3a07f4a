import type { Timing } from '../results/result.ts';
import { estimateRatio } from './statistics.ts';

const MIN_PAIRS = 5;

/** The result of a race between a program and itself, which need not be run. */
export const DEAD_HEAT: Omit<Timing, 'commit'> = { ratio: 1, interval: [1, 1], pairs: 0, uncertain: false };

export interface Race {
  /** Each gives a time, from a fresh process. */
  accepted(): Promise<number>;
  today(): Promise<number>;
  /** The slowdown that fails, as a fraction. */
  tolerance: number;
  /** Whether the time limit has passed. */
  isLate(): boolean;
}

/** Times two versions in alternation, until the interval of their ratio lies on one side of the tolerance. */
export async function race({ accepted, today, tolerance, isLate }: Race): Promise<Omit<Timing, 'commit'>> {
  const ratios: number[] = [];
  for (;;) {
    // Who goes first alternates too, so that a machine that is slowing down favours neither.
    if (ratios.length % 2 === 0) ratios.push(1 / ((await accepted()) / (await today())));
    else ratios.push((await today()) / (await accepted()));
    // An interval needs two pairs, however long they take.
    if (ratios.length < 2) continue;
    const { ratio, interval } = estimateRatio(ratios);
    const decided = ratios.length >= MIN_PAIRS && (interval[1] < 1 + tolerance || interval[0] > 1 + tolerance);
    if (decided || isLate()) return { ratio, interval, pairs: ratios.length, uncertain: !decided };
  }
}
