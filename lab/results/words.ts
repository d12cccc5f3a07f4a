import type { Cell, Table } from './evidence.ts';

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A measured number to three figures, or whole if it is larger than that. */
export const figure = (value: number): string =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

export function cellText(cell: Cell): string {
  if (typeof cell !== 'object') return typeof cell === 'number' ? figure(cell) : cell;
  return `${figure(cell.value)}${cell.unit ?? ''} (${figure(cell.low)} to ${figure(cell.high)})`;
}

/** Rows as lines, with their columns lined up. */
export function aligned(rows: readonly string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, text] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, text.length);
  return rows.map((row) =>
    row
      .map((text, column) => text.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

export function tableLines({ title, columns, rows }: Table): string[] {
  return [title, ...aligned([columns, ...rows.map((row) => row.map(cellText))]).map((line) => `  ${line}`)];
}
