import type { Json } from '../../engine/core/game.ts';
import type { FieldDifference } from '../results/evidence.ts';
import { Branch, type Value } from './copy.ts';

export interface Comparison {
  /** Values and collections that differ, the nearest to the root first. */
  fields: FieldDifference[];
  /** Properties that only one side has. */
  layout: FieldDifference[];
}

const MAX_DIFFERENCES = 200;
const ABSENT = '(absent)';

/** A value as a result gives it. */
function shown(value: Value): Json {
  if (value instanceof Branch)
    return `(${value.kind === 'object' ? 'an object' : `a ${value.kind} of ${value.values.length}`})`;
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint') return `${value}n`;
  return value === undefined || (typeof value === 'number' && !Number.isFinite(value)) ? String(value) : value;
}

interface Pair {
  path: string;
  entity?: string;
  expected: Branch;
  actual: Branch;
}

const join = (path: string, key: string): string => (path ? `${path}.${key}` : key);
const byKey = (branch: Branch): Map<string, Value> =>
  new Map(Array.from(branch.values, (value, index) => [branch.keyAt(index), value]));

class Comparer implements Comparison {
  readonly fields: FieldDifference[] = [];
  readonly layout: FieldDifference[] = [];
  readonly queue: Pair[] = [];
  private readonly met = new Map<Branch, Set<Branch>>();
  private readonly entities: string | undefined;

  constructor(entities: string | undefined) {
    this.entities = entities;
  }

  values(path: string, entity: string | undefined, expected: Value, actual: Value): void {
    if (Object.is(expected, actual)) return;
    if (!(expected instanceof Branch && actual instanceof Branch && expected.kind === actual.kind)) {
      this.fields.push({ path, entity, expected: shown(expected), actual: shown(actual) });
      return;
    }
    const partners = this.met.get(expected) ?? new Set();
    if (!partners.has(actual)) this.queue.push({ path, entity, expected, actual });
    this.met.set(expected, partners.add(actual));
  }

  members(pair: Pair): void {
    const { path, entity, expected, actual } = pair;
    const counts = { expected: expected.values.length, actual: actual.values.length };
    if (expected.kind !== 'object' && counts.expected !== counts.actual) {
      const count = expected.kind === 'list' ? 'length' : 'size';
      this.fields.push({ path: join(path, count), entity, collection: path, ...counts });
    }
    if (expected.fields || actual.fields)
      this.values(path, entity, expected.fields ?? new Branch(), actual.fields ?? new Branch());
    if (expected.keys || actual.keys) {
      this.namedMembers(pair);
      return;
    }
    for (let i = 0; i < Math.min(counts.expected, counts.actual) && this.fields.length < MAX_DIFFERENCES; i++) {
      const [old, now] = [expected.values[i], actual.values[i]];
      if (!Object.is(old, now)) this.values(join(path, `${i}`), this.entityAt(pair, `${i}`, old), old, now);
    }
  }

  private namedMembers(pair: Pair): void {
    const { path, entity, expected, actual } = pair;
    const [before, after] = [byKey(expected), byKey(actual)];
    const keys = new Set([...before.keys(), ...after.keys()]);
    const oneSided = expected.kind === 'object' && path !== this.entities ? this.layout : this.fields;
    const collection = oneSided === this.fields ? path : undefined;
    for (const key of keys) {
      const [old, now] = [before.get(key), after.get(key)];
      const place = { path: join(path, key), entity: this.entityAt(pair, key, old ?? now) };
      if (!before.has(key)) oneSided.push({ ...place, collection, expected: ABSENT, actual: shown(now) });
      else if (!after.has(key)) oneSided.push({ ...place, collection, expected: shown(old), actual: ABSENT });
      else this.values(place.path, place.entity, old, now);
    }
    if (expected.kind !== 'map' || keys.size !== before.size || keys.size !== after.size) return;
    const moved = [...keys].findIndex((key, index) => key !== actual.keyAt(index));
    const inPlace = (side: Branch): string => `(key ${side.keyAt(moved)} in place ${moved})`;
    if (moved >= 0) this.fields.push({ path, entity, expected: inPlace(expected), actual: inPlace(actual) });
  }

  /** An entity is a member of the adapter's `entities`, or without that setting an object in a collection. */
  private entityAt({ path, entity, expected }: Pair, key: string, value: Value): string | undefined {
    if (this.entities !== undefined) return path === this.entities ? key : entity;
    return entity ?? (expected.kind !== 'object' && value instanceof Branch ? join(path, key) : undefined);
  }
}

/** Finds where two states differ, by the shortest paths. Differences among the `entities` are listed first. */
export function compareStates(expected: Value, actual: Value, entities?: string): Comparison {
  const comparer = new Comparer(entities);
  comparer.values('', undefined, expected, actual);
  for (const pair of comparer.queue) if (comparer.fields.length < MAX_DIFFERENCES) comparer.members(pair);
  const { fields, layout } = comparer;
  if (entities !== undefined) fields.sort((a, b) => Number(!a.entity) - Number(!b.entity));
  return { fields, layout };
}
