import type { Cell } from '../../index.ts';

/** Intervals are 95%. */
const Z = 1.96;
const tidy = (value: number): number => Math.round(value * 10) / 10;
const estimate = (value: number, low: number, high: number, unit: string): Cell => ({
  value: tidy(value),
  low: tidy(low),
  high: tidy(high),
  unit,
});

/** A proportion as a percentage, with Wilson's interval. */
export function rate(hits: number, tries: number): Cell {
  if (tries === 0) return '-';
  const centre = (hits + (Z * Z) / 2) / (tries + Z * Z);
  const half = (Z * Math.sqrt((hits * (tries - hits)) / tries + (Z * Z) / 4)) / (tries + Z * Z);
  return estimate((100 * hits) / tries, 100 * (centre - half), 100 * (centre + half), '%');
}

/** The median, with the interval between the order statistics that bracket it. It assumes no distribution. */
export function median(values: readonly number[], unit = ''): Cell {
  if (values.length === 0) return '-';
  const sorted = values.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const low = Math.max(0, Math.floor((last - Z * Math.sqrt(sorted.length)) / 2));
  const middle = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  return estimate(middle, sorted[low], sorted[last - low], unit);
}
