import { globsBelow, type PathGlobs } from './glob.ts';

export type Leaf = string | number | boolean | bigint | null | undefined;
export type Value = Leaf | Branch;

/** An object, array, Map or Set of a game's state, in one form. */
export class Branch {
  kind: 'object' | 'list' | 'map' | 'set' = 'object';
  /** Absent where the members go by position. */
  keys: string[] | undefined = undefined;
  values: ArrayLike<Value> = [];

  keyAt(index: number): string {
    return this.keys ? this.keys[index] : String(index);
  }
}

type Members = Pick<Branch, 'kind'> & { keys?: string[]; values: ArrayLike<unknown> };

function membersOfMap(map: Map<unknown, unknown>): Members {
  const keys = [...map.keys()];
  if (keys.every((key) => Object(key) !== key))
    return { kind: 'map', keys: keys.map(String), values: [...map.values()] };
  return { kind: 'set', values: [...map].map(([key, value]) => ({ key, value })) };
}

function membersOf(source: object): Members {
  if (Array.isArray(source)) return { kind: 'list', values: source };
  if (source instanceof Map) return membersOfMap(source);
  if (source instanceof Set) return { kind: 'set', values: [...source] };
  if (source instanceof ArrayBuffer) return { kind: 'list', values: new Uint8Array(source) };
  if (source instanceof DataView) {
    return { kind: 'list', values: new Uint8Array(source.buffer, source.byteOffset, source.byteLength) };
  }
  if (ArrayBuffer.isView(source)) return { kind: 'list', values: source as Uint8Array };
  const record = source as Record<string, unknown>;
  const keys = Object.keys(record).filter((key) => typeof record[key] !== 'function');
  return { kind: 'object', keys, values: keys.map((key) => record[key]) };
}

/**
 * Copies a game's own objects, cycles and all. Functions are left out. It goes breadth first, so that a glob is matched
 * against the shortest path to each object, and no depth overflows the stack.
 */
export function copyState(state: unknown, ignore: PathGlobs = []): Value {
  const copies = new Map<object, Branch>();
  const queue: [source: object, copy: Branch, globs: PathGlobs][] = [];

  function copyOf(value: unknown, globs: PathGlobs): Value {
    if (typeof value === 'function') return undefined;
    if (typeof value === 'symbol') return value.toString();
    if (typeof value !== 'object' || value === null) return value as Leaf;
    if (value instanceof Date) return value.getTime();
    if (value instanceof RegExp) return String(value);
    let copy = copies.get(value);
    if (!copy) {
      copy = new Branch();
      copies.set(value, copy);
      queue.push([value, copy, globs]);
    }
    return copy;
  }

  function fill(copy: Branch, { kind, keys, values }: Members, globs: PathGlobs): void {
    copy.kind = kind;
    copy.keys = keys;
    if (globs.length === 0) {
      const isTyped = ArrayBuffer.isView(values);
      copy.values = isTyped
        ? Uint8Array.prototype.slice.call(values)
        : Array.from(values, (value) => copyOf(value, globs));
      return;
    }
    const kept = Array.from(values, (value, index) => ({ value, key: copy.keyAt(index) }))
      .map((member) => ({ ...member, below: globsBelow(globs, member.key) }))
      .filter(({ below }) => below !== undefined);
    copy.values = kept.map(({ value, below }) => copyOf(value, below as PathGlobs));
    copy.keys = kept.length === values.length ? keys : kept.map(({ key }) => key);
  }

  const root = copyOf(state, ignore);
  for (const [source, copy, globs] of queue) fill(copy, membersOf(source), globs);
  return root;
}
