import { Branch, type Value } from '../../state/copy.ts';

/** A leaf that JSON holds as it is, one in words, or a branch by its place in the list. */
type FlatValue = string | number | boolean | null | { number: string } | { bigint: string } | { at?: number };

/** A state in a form that JSON carries exactly, cycles and all. */
export interface FlatState {
  root: FlatValue;
  branches: (Pick<Branch, 'kind' | 'keys'> & { values: FlatValue[]; fields: FlatValue })[];
}

export function flatten(state: Value): FlatState {
  const places = new Map<Branch, number>();
  const flat = (value: Value): FlatValue => {
    if (value instanceof Branch && !places.has(value)) places.set(value, places.size);
    if (value instanceof Branch || value === undefined) return { at: value && places.get(value) };
    if (typeof value === 'bigint') return { bigint: String(value) };
    if (Object.is(value, -0)) return { number: '-0' };
    return typeof value === 'number' && !Number.isFinite(value) ? { number: String(value) } : value;
  };
  const flattened: FlatState = { root: flat(state), branches: [] };
  for (const [{ kind, keys, values, fields }] of places)
    flattened.branches.push({ kind, keys, values: Array.from(values, flat), fields: flat(fields) });
  return flattened;
}

export function unflatten({ root, branches }: FlatState): Value {
  const made = branches.map(() => new Branch());
  const value = (flat: FlatValue): Value => {
    if (typeof flat !== 'object' || flat === null) return flat;
    if ('number' in flat) return Number(flat.number);
    return 'bigint' in flat ? BigInt(flat.bigint) : made[flat.at ?? -1];
  };
  for (const [index, { values, fields, ...rest }] of branches.entries())
    Object.assign(made[index], rest, { values: values.map(value), fields: value(fields) });
  return value(root);
}
