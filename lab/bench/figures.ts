import type { Percentiles, Table } from '../results/evidence.ts';
import type { BenchFigures } from '../results/result.ts';
import { figure, plural } from '../results/words.ts';

export type Figures = Omit<BenchFigures, 'timing' | 'bodies'>;

const MAX_SYSTEMS = 8;

export const headline = ({ stepMs, allocatedBytesPerStep }: Figures): string =>
  `${figure(stepMs.p50)} ms and ${figure(allocatedBytesPerStep)} bytes a step`;

export function figureLines({ worldMs, gc, residentBytes, samples }: Figures, margin: number): string[] {
  const collections =
    gc.count > 0 ? `${plural(gc.count, 'collection')}, the longest ${figure(gc.longestMs)} ms` : 'no collection';
  return [
    `${samples} samples (±${figure(margin * 100)}%), each ending on the same checksum; ${collections}`,
    `Median step ${figure(worldMs[0])} ms in the first world and ${figure(worldMs[1])} ms in the second; ${figure(residentBytes / 1e6)} MB resident`,
  ];
}

export function figureTables({ stepMs, perStep, systemMs, peers }: Figures): Table[] {
  const times = ({ p50, p95, p99, max }: Percentiles): number[] => [p50, p95, p99, max];
  const rivals = Object.entries(peers);
  const slowest = Object.entries(systemMs).sort(([, a], [, b]) => b - a);
  const tables: Table[] = [
    {
      title: 'Milliseconds a step',
      columns: ['', 'p50', 'p95', 'p99', 'max', ...(rivals.length > 0 ? ['p50 over ours'] : [])],
      rows: [
        ['today', ...times(stepMs)],
        ...rivals.map(([name, peer]) => [name, ...times(peer.stepMs), `${figure(peer.ratio)}x`]),
      ],
    },
    {
      title: 'Work a step',
      columns: ['counter', 'today', ...rivals.map(([name]) => name)],
      rows: Object.entries(perStep).map(([name, value]) => [
        name,
        value,
        ...rivals.map(([, peer]) => peer.perStep[name] ?? ''),
      ]),
    },
    { title: 'The slowest systems', columns: ['system', 'mean ms'], rows: slowest.slice(0, MAX_SYSTEMS) },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
