import { type Kind, type Leaf, plain } from './members.ts';
import type { StateView } from './view.ts';

export type Value = Leaf | Branch;

/** The copy of an object's members. */
export class Branch {
  kind: Kind = 'object';
  keys: string[] | undefined = undefined;
  values: ArrayLike<Value> = [];
  fields: Branch | undefined = undefined;

  keyAt(index: number): string {
    return this.keys ? this.keys[index] : String(index);
  }
}

/** Copies a game's own objects, cycles and all. It goes breadth first, so that no depth overflows the stack. */
export function copyState(view: StateView): Value {
  const copies = new Map<object, Branch>();
  const copyOf = (value: unknown): Value => {
    const source = plain(value);
    if (typeof source !== 'object' || source === null) return source;
    if (!copies.has(source)) copies.set(source, new Branch());
    return copies.get(source);
  };
  const root = copyOf(view.root);
  for (const [source, copy] of copies) {
    const { kind, keys, values, fields } = view.membersOf(source);
    copy.kind = kind;
    copy.keys = keys;
    copy.values = ArrayBuffer.isView(values) ? Uint8Array.prototype.slice.call(values) : Array.from(values, copyOf);
    copy.fields = copyOf(fields) as Branch | undefined;
  }
  return root;
}
