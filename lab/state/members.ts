export type Leaf = string | number | boolean | bigint | null | undefined;
export type Kind = 'object' | 'list' | 'map' | 'set';

/** An object, array, Map or Set of a game's state, in one form. */
export interface Members {
  kind: Kind;
  /** Absent where the members go by position. */
  keys?: string[];
  values: ArrayLike<unknown>;
  /** The fields of an instance of a class that extends a collection. */
  fields?: object;
}

/** The lab's bundles give this method to each class with private fields. It returns them by name: `#speed`. */
export const PRIVATE_FIELDS = Symbol.for('bullet-heaven.privateFields');

type Instance = Record<string, unknown> & { [PRIVATE_FIELDS]?(): object };

/** What a value counts as. Only an object with members stays an object. */
export function plain(value: unknown): Leaf | object {
  if (typeof value === 'function') return undefined;
  if (typeof value === 'symbol') return value.toString();
  if (value instanceof Date) return value.getTime();
  return value instanceof RegExp ? String(value) : (value as Leaf | object);
}

function ownFields(source: Instance, withPrivate: boolean): Record<string, unknown> {
  return withPrivate && source[PRIVATE_FIELDS] ? { ...source, ...source[PRIVATE_FIELDS]() } : source;
}

function membersOfMap(map: Map<unknown, unknown>): Members {
  const keys = [...map.keys()];
  if (keys.every((key) => Object(key) !== key))
    return { kind: 'map', keys: keys.map(String), values: [...map.values()] };
  return { kind: 'set', values: [...map].map(([key, value]) => ({ key, value })) };
}

function membersOfCollection(source: object): Members | undefined {
  if (Array.isArray(source)) return { kind: 'list', values: source };
  if (source instanceof Map) return membersOfMap(source);
  if (source instanceof Set) return { kind: 'set', values: [...source] };
  if (source instanceof DataView)
    return { kind: 'list', values: new Uint8Array(source.buffer, source.byteOffset, source.byteLength) };
  if (ArrayBuffer.isView(source)) return { kind: 'list', values: source as Uint8Array };
  const buffer = source instanceof WebAssembly.Memory ? source.buffer : source;
  const isBuffer = /ArrayBuffer$/.test((buffer as ArrayBuffer)[Symbol.toStringTag]);
  return isBuffer ? { kind: 'list', values: new Uint8Array(buffer as ArrayBuffer) } : undefined;
}

/** Whether an object's members are just its own enumerable properties. */
export function isOrdinary(source: object): boolean {
  return !(Symbol.toStringTag in source || PRIVATE_FIELDS in source || Array.isArray(source));
}

/** Functions are left out of an object. */
export function membersOf(source: object, withPrivate: boolean): Members {
  const collection = membersOfCollection(source);
  if (!collection) {
    const record = ownFields(source as Instance, withPrivate);
    const keys = Object.keys(record).filter((key) => typeof record[key] !== 'function');
    return { kind: 'object', keys, values: keys.map((key) => record[key]) };
  }
  const maker = source.constructor;
  if (maker === Array || maker === Map || maker === Set || ArrayBuffer.isView(collection.values)) return collection;
  const named = Object.entries(ownFields(source as Instance, withPrivate)).filter(([key]) => !/^\d+$/.test(key));
  return named.length > 0 ? { ...collection, fields: Object.fromEntries(named) } : collection;
}
