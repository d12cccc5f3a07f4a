import type { Json } from '../core/game.ts';

type Column = { key: string; deltas: boolean; values: Json[] };

/** A list of inputs, turned so that each property's values lie together, which compresses far better. */
export type InputColumns = {
  /** Each list of properties that occurs, as indexes of columns. */
  shapes: number[][];
  /** For each step its shape, or -1 for an input that is not an object. */
  rows: number[];
  columns: Column[];
  /** The inputs that are not objects. */
  others: Json[];
};

const isWord = (value: Json): boolean => Object.is(value, (value as number) | 0);

function asDeltas(column: Column): Column {
  if (!column.values.every((value) => typeof value === 'number' && isWord(value))) return column;
  const words = column.values as number[];
  return { ...column, deltas: true, values: words.map((word, index) => word - (index ? words[index - 1] : 0)) };
}

function numberIn(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

export function toColumns(inputs: readonly Json[]): InputColumns {
  const packed: InputColumns = { shapes: [], rows: [], columns: [], others: [] };
  const [columnNumbers, shapeNumbers] = [new Map<string, number>(), new Map<string, number>()];
  for (const input of inputs) {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) {
      packed.rows.push(-1);
      packed.others.push(input);
      continue;
    }
    const shape: number[] = [];
    for (const [key, value] of Object.entries(input)) {
      if (value === undefined) continue;
      const column = numberIn(columnNumbers, key);
      packed.columns[column] ??= { key, deltas: false, values: [] };
      packed.columns[column].values.push(value);
      shape.push(column);
    }
    const row = numberIn(shapeNumbers, shape.join());
    packed.shapes[row] = shape;
    packed.rows.push(row);
  }
  return { ...packed, columns: packed.columns.map(asDeltas) };
}

function readerOf({ deltas, values }: Omit<Column, 'key'>): () => Json {
  let [next, sum] = [0, 0];
  return () => {
    if (next >= values.length) throw new Error('a column is too short');
    if (!deltas) return values[next++];
    sum += values[next++] as number;
    return sum;
  };
}

/** Throws if the columns do not fit together. */
export function fromColumns({ shapes, rows, columns, others }: InputColumns): Json[] {
  const readers = columns.map(readerOf);
  const readOther = readerOf({ deltas: false, values: others });
  const read = (column: number): [string, Json] => [columns[column].key, readers[column]()];
  return rows.map((row) => (row === -1 ? readOther() : Object.fromEntries(shapes[row].map(read))));
}
