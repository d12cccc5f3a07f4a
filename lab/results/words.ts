import type { Cell, Table } from './evidence.ts';
import type { Finding } from './result.ts';

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A measured number to three figures, or whole if it is larger than that. */
export const figure = (value: number): string =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

export const short = (commit: string): string => commit.slice(0, 10);

/** The game's time after a step. */
export const timeAt = (step: number, stepsPerSecond: number): string => `${(step / stepsPerSecond).toFixed(2)} s`;

const MAX_TEXT = 120;

/** A value or a path for a line of text. A long one loses its middle. */
export function valueText(value: unknown): string {
  const text = typeof value === 'string' && value ? value : JSON.stringify(value);
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT / 2)}…${text.slice(-MAX_TEXT / 2)}` : text;
}

function cellText(cell: Cell): string {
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

function tableLines({ title, columns, rows }: Table): string[] {
  return [title, ...aligned([columns, ...rows.map((row) => row.map(cellText))]).map((line) => `  ${line}`)];
}

export function nameOf({ id, variant }: Pick<Finding, 'id' | 'variant'>): string {
  return variant ? `${id} (${variant})` : id;
}

/** What follows a result's message, in every format that is plain text. It ends with the commands. */
export function bodyLines({ details = [], tables = [], reproduce, accept }: Finding): string[] {
  return [
    ...details.flatMap((line) => line.split('\n')),
    ...tables.flatMap(tableLines),
    ...(reproduce ? [`Reproduce: ${reproduce}`] : []),
    ...(accept ? [`Accept:    ${accept}`] : []),
  ];
}
