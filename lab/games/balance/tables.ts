import type { Cell, Chart, Table } from '../../index.ts';
import { median, rate } from './estimates.ts';
import type { TrialResult } from './trial.ts';

export const winsIn = (runs: readonly TrialResult[]): number => runs.filter(({ won }) => won).length;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function groupBy(runs: readonly TrialResult[], keyOf: (run: TrialResult) => string): [string, TrialResult[]][] {
  return [...new Set(runs.map(keyOf))].sort().map((key) => [key, runs.filter((run) => keyOf(run) === key)]);
}

export function outcomes(title: string, groups: readonly [string, TrialResult[]][]): Table {
  const rows = groups.map(([name, runs]) => [
    name,
    runs.length,
    rate(winsIn(runs), runs.length),
    median(
      runs.map(({ seconds }) => seconds),
      ' s',
    ),
  ]);
  return { title, columns: ['', 'runs', 'wins', 'median survival'], rows };
}

export function pace(runs: readonly TrialResult[]): Table {
  const wins = runs.filter(({ won }) => won);
  const row = (name: string, values: (number | undefined)[], unit = ''): Cell[] => {
    const known = values.filter((value) => value !== undefined);
    return [name, known.length, median(known, unit)];
  };
  const firsts = (['level', 'fusion', 'capstone'] as const).map((kind) =>
    row(
      `first ${kind}`,
      runs.map(({ firsts }) => firsts[kind]),
      ' s',
    ),
  );
  const bosses = [0, 1, 2].map((index) =>
    row(
      `boss ${index + 1} lasts`,
      runs.map(({ bossSeconds }) => bossSeconds[index]),
      ' s',
    ),
  );
  const ofWins = [
    row(
      'length of a win',
      wins.map(({ seconds }) => seconds),
      ' s',
    ),
    row(
      'level at a win',
      wins.map(({ level }) => level),
    ),
    row(
      'most enemies alive in a win',
      wins.map(({ peakEnemies }) => peakEnemies),
    ),
  ];
  return { title: 'Pace', columns: ['', 'runs', 'median'], rows: [...firsts, ...bosses, ...ofWins] };
}

export function deaths(runs: readonly TrialResult[]): Table {
  const lost = runs.filter(({ won }) => !won);
  const causes = groupBy(lost, ({ killedBy = '' }) => killedBy).sort((a, b) => b[1].length - a[1].length);
  const rows = causes.map(([cause, group]) => [cause, rate(group.length, lost.length)]);
  return { title: 'Causes of defeat', columns: ['', 'share'], rows };
}

/** The pick rate is of the cards offered. Damage and wins are over the runs that held the item. */
export function items(title: string, ids: readonly string[], runs: readonly TrialResult[]): Table {
  const rows = ids.map((id) => {
    const holders = runs.filter(({ taken, dealt }) => taken[id] || dealt[id]);
    const shares = holders.map(({ dealt }) => (100 * (dealt[id] ?? 0)) / Math.max(1, sum(Object.values(dealt))));
    const picks = rate(sum(runs.map(({ taken }) => taken[id] ?? 0)), sum(runs.map(({ offered }) => offered[id] ?? 0)));
    return [id, holders.length, picks, median(shares, '%'), rate(winsIn(holders), holders.length)];
  });
  return { title, columns: ['', 'runs', 'pick rate', 'share of damage', 'wins'], rows };
}

/** A run that is won stays alive on the curve. */
export function survival(title: string, groups: readonly [string, TrialResult[]][]): Chart {
  const end = Math.max(...groups.flatMap(([, runs]) => runs.map(({ seconds }) => seconds / 60)));
  const series = groups.map(([name, runs]) => {
    const losses = runs.filter(({ won }) => !won).map(({ seconds }) => seconds / 60);
    const minutes = [0, ...losses.sort((a, b) => a - b), end];
    const alive = (index: number): number => 100 * (1 - Math.min(index, losses.length) / runs.length);
    return { name, points: minutes.map((minute, index): [number, number] => [minute, alive(index)]) };
  });
  return { title, xLabel: 'minutes', yLabel: '% alive', series, stepped: true };
}
