import type * as z from 'zod';
import { hashData } from '../core/hash.ts';
import { Names } from '../core/names.ts';
import { kindOf } from './ids.ts';
import { didYouMean } from './problem.ts';

/** The schema of each kind of definition, by the namespace of its ids. */
export type Kinds = Record<string, z.ZodType<{ id: string }>>;

export type Definition<K extends Kinds, Kind extends keyof K = keyof K> = z.output<K[Kind]>;

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) freeze(item);
  return Object.freeze(value);
}

/** Frozen definitions, in the order of their ids whatever the order of their files. */
export class Catalogue<K extends Kinds> {
  readonly definitions: readonly Definition<K>[];
  /** Every id, numbered for use in columns. */
  readonly names: Names;
  private readonly byId: Map<string, Definition<K>>;

  constructor(definitions: readonly Definition<K>[]) {
    this.definitions = freeze(definitions.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
    this.byId = new Map(this.definitions.map((definition) => [definition.id, definition]));
    this.names = Names.ofIds(this.byId.keys());
  }

  all<Kind extends keyof K & string>(...kinds: Kind[]): Definition<K, Kind>[] {
    return this.definitions.filter(({ id }) => kinds.includes(kindOf(id) as Kind)) as Definition<K, Kind>[];
  }

  find<Kind extends keyof K & string>(id: string, ...kinds: Kind[]): Definition<K, Kind> | undefined {
    return kinds.includes(kindOf(id) as Kind) ? (this.byId.get(id) as Definition<K, Kind> | undefined) : undefined;
  }

  get<Kind extends keyof K & string>(id: string, ...kinds: Kind[]): Definition<K, Kind> {
    const found = this.find(id, ...kinds);
    if (found) return found;
    const known = this.all(...kinds).map((definition) => definition.id);
    throw new Error(`There is no ${kinds.join(' or ')} called "${id}".${didYouMean(id, known)}`);
  }

  /** A digest of every value. Layout, key order and file names do not affect it. */
  hash(): string {
    return (hashData(this.definitions) >>> 0).toString(16).padStart(8, '0');
  }
}
