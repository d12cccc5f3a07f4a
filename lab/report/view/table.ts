import type { Cell, Table } from '../../results/evidence.ts';
import { figure } from '../../results/words.ts';
import { type Child, html, panel, scrolling } from './dom.ts';

type Estimate = Extract<Cell, object>;

/** A table with more columns than this takes the page's whole width. */
const NARROW_COLUMNS = 3;

const isEstimate = (cell: Cell): cell is Estimate => typeof cell === 'object' && cell !== null;

/** Draws each interval of a column on the scale that they all share. */
function intervalsOf(cells: Cell[]): (estimate: Estimate) => Child {
  const estimates = cells.filter(isEstimate);
  const least = estimates.reduce((lowest, { low }) => Math.min(lowest, low), 0);
  const most = estimates.reduce((highest, { high }) => Math.max(highest, high), least);
  const along = (value: number): number => (100 * (value - least)) / (most - least || 1);
  return ({ value, low, high, unit = '' }) => [
    `${figure(value)}${unit}`,
    html('small', {}, `${figure(low)} to ${figure(high)}`),
    html('span', { class: 'interval', style: `--low:${along(low)}%;--value:${along(value)}%;--high:${along(high)}%` }),
  ];
}

/** `numeric` says which columns are set to the right. */
export function grid(
  columns: readonly string[],
  rows: readonly Child[][],
  numeric: readonly boolean[] = [],
): HTMLElement {
  const side = (column: number): Record<string, string | false> => ({ class: numeric[column] && 'number' });
  const head = columns.map((name, column) => html(name ? 'th' : 'td', side(column), name));
  const cellsOf = (row: Child[]): Child => row.map((cell, column) => html('td', side(column), cell));
  const body = rows.map((row) => html('tr', {}, cellsOf(row)));
  return html('table', {}, html('thead', {}, html('tr', {}, head)), html('tbody', {}, body));
}

export function table({ title, columns, rows }: Table): HTMLElement {
  const byColumn = columns.map((_, column) => rows.map((row) => row[column]));
  const intervals = byColumn.map(intervalsOf);
  const shown = (cell: Cell, column: number): Child =>
    isEstimate(cell) ? intervals[column]?.(cell) : typeof cell === 'number' ? figure(cell) : cell;
  const numeric = byColumn.map((cells) => cells.some((cell) => typeof cell !== 'string'));
  const cells = rows.map((row) => row.map(shown));
  const made = panel(title, scrolling(title, grid(columns, cells, numeric)));
  made.classList.toggle('wide', columns.length > NARROW_COLUMNS && rows.some((row) => row.some(isEstimate)));
  return made;
}
