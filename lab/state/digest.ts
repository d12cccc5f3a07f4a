import { combine, hashData, hashText } from '../../engine/core/hash.ts';
import { foldNumber, foldNumbers } from './fold.ts';
import { type Members, plain } from './members.ts';
import type { StateView } from './view.ts';

/** What lies deeper than this is put off until the stack has unwound. */
const MAX_DEPTH = 500;
/** An object of this few leaves is quicker to hash again than to remember. */
const FEW_MEMBERS = 16;
const MAX_KEY_HASHES = 20_000;

const keyHashes = new Map<string, number>();

function hashKey(key: string): number {
  let hash = keyHashes.get(key);
  if (hash !== undefined) return hash;
  hash = hashText(key);
  if (keyHashes.size >= MAX_KEY_HASHES) keyHashes.clear();
  keyHashes.set(key, hash);
  return hash;
}

class Digester {
  /** Until an object is finished it stands for its depth, which is what a cycle that leads back to it is hashed as. */
  private readonly hashes = new Map<object, number>();
  private readonly putOff: object[] = [];
  private readonly view: StateView;

  constructor(view: StateView) {
    this.view = view;
  }

  whole(): number {
    let hash = this.fold(0, this.view.root, 0);
    for (const source of this.putOff) hash = combine(hash, this.object(source, 0));
    return hash >>> 0;
  }

  private fold(hash: number, given: unknown, depth: number): number {
    if (typeof given === 'number') return foldNumber(hash, given);
    const value = plain(given);
    if (typeof value === 'number') return foldNumber(hash, value);
    if (typeof value === 'bigint') return combine(hash, ~hashText(`${value}`));
    if (typeof value !== 'object' || value === null) return combine(hash, value === undefined ? -1 : hashData(value));
    const known = this.hashes.get(value);
    if (known !== undefined) return combine(hash, known);
    if (depth < MAX_DEPTH) return combine(hash, this.object(value, depth + 1));
    this.hashes.set(value, MAX_DEPTH + this.putOff.push(value));
    return this.fold(hash, value, depth);
  }

  private object(source: object, depth: number): number {
    if (this.view.isOrdinary(source)) return this.record(source, source as Record<string, unknown>, depth);
    const members = this.view.membersOf(source);
    if (members.kind !== 'object') return this.collection(source, members, depth);
    const entries = (members.keys ?? []).map((key, index) => [key, members.values[index]]);
    return this.record(source, Object.fromEntries(entries), depth);
  }

  /** The order of an object's properties is only layout, so they are summed, and are visited in sorted order. */
  private record(source: object, record: Record<string, unknown>, depth: number): number {
    let sum = 0;
    let count = 0;
    let deeper: string[] | undefined;
    for (const key in record) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 makes this form free inside for-in, and not Object.hasOwn.
      if (!Object.prototype.hasOwnProperty.call(record, key)) continue;
      const value = record[key];
      count++;
      if (typeof value === 'number') sum = (sum + combine(0, foldNumber(hashKey(key), value))) | 0;
      else if (typeof value === 'function') continue;
      else if (typeof value !== 'object' || value === null) sum = (sum + this.member(key, value, depth)) | 0;
      else if (deeper) deeper.push(key);
      else deeper = [key];
    }
    if (deeper) {
      this.hashes.set(source, depth);
      if (deeper.length > 1) deeper.sort();
      for (const key of deeper) sum = (sum + this.member(key, record[key], depth)) | 0;
    }
    const hash = combine(sum, 1);
    if (deeper || count > FEW_MEMBERS) this.hashes.set(source, hash);
    return hash;
  }

  private member(key: string, value: unknown, depth: number): number {
    return combine(0, this.fold(hashKey(key), value, depth));
  }

  private collection(source: object, { kind, keys, values, fields }: Members, depth: number): number {
    this.hashes.set(source, depth);
    let hash = kind.charCodeAt(0);
    if (ArrayBuffer.isView(values) && typeof values[0] === 'number') hash = foldNumbers(hash, values as Float64Array);
    else {
      for (let i = 0; i < values.length; i++)
        hash = this.fold(keys ? combine(hash, hashKey(keys[i])) : hash, values[i], depth);
    }
    hash = combine(fields ? this.fold(hash, fields, depth) : hash, values.length);
    this.hashes.set(source, hash);
    return hash;
  }
}

/** An unsigned 32-bit checksum of names and values. Two equal objects count the same as one that is shared. */
export function digest(view: StateView): number {
  return new Digester(view).whole();
}
