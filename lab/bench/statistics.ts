import type { Percentiles } from '../results/evidence.ts';

/** The least value that this share of a sorted list does not exceed. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function median(values: ArrayLike<number>): number {
  return quantile(Float64Array.from(values).sort(), 0.5);
}

export function percentiles(sorted: ArrayLike<number>): Percentiles {
  const at = (share: number): number => Number(quantile(sorted, share).toPrecision(4));
  return { p50: at(0.5), p95: at(0.95), p99: at(0.99), max: at(1) };
}

/** Student's t for a two-sided 99% interval: from a table up to 5 degrees, and then by its series, to within 0.3%. */
function studentT99(degrees: number): number {
  const z = 2.5758;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  const series = terms.reduce((sum, term, index) => sum + term / degrees ** (index + 1), z);
  return [63.657, 9.925, 5.841, 4.604, 4.032][degrees - 1] ?? series;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The typical ratio and its 99% interval, on the logarithms. From ten ratios up, a fifth is trimmed from each end
 * (Tukey and McLaughlin's interval), because a process that the machine disturbed is far out.
 */
export function estimateRatio(ratios: readonly number[]): { ratio: number; interval: [number, number] } {
  const logs = ratios.map(Math.log).sort((a, b) => a - b);
  const count = logs.length;
  const trim = count < 10 ? 0 : Math.floor(count / 5);
  const kept = logs.slice(trim, count - trim);
  const drawnIn = logs.map((value) => Math.min(Math.max(value, kept[0]), kept[kept.length - 1]));
  const [centre, drawnInMean] = [mean(kept), mean(drawnIn)];
  const squares = drawnIn.reduce((sum, value) => sum + (value - drawnInMean) ** 2, 0);
  const margin = studentT99(kept.length - 1) * Math.sqrt(squares / (kept.length * (kept.length - 1)));
  return { ratio: Math.exp(centre), interval: [Math.exp(centre - margin), Math.exp(centre + margin)] };
}
