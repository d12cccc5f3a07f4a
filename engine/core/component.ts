import { type Entity, NO_ENTITY, type Slot } from './handle.ts';
import { type Name, Names, NO_NAME, type Options, wordsOf } from './names.ts';

export interface Field<Value extends number = number> {
  readonly kind: 'real' | 'integer' | 'entity' | 'word';
  readonly initial: Value;
  /** A word field's own vocabulary. Without one it holds a content id. */
  readonly names?: Names;
}

/** Fields by name. A bare number declares a double with that default. */
export type Schema = Record<string, number | Field>;

type ValueOf<Declared> = Declared extends Field<infer Value> ? Value : number;
export type Values<S extends Schema> = { [Key in keyof S]: ValueOf<S[Key]> };
export type Columns<S extends Schema> = { readonly [Key in keyof S]: Record<Slot, ValueOf<S[Key]>> };
export type Column = Float64Array | Int32Array;

/** A signed 32-bit integer. */
export const integer = (initial = 0): Field => ({ kind: 'integer', initial });
export const entity = (): Field<Entity> => ({ kind: 'entity', initial: NO_ENTITY });
export const contentId = (): Field<Name> => ({ kind: 'word', initial: NO_NAME });
/** One of a set of words, the first by default. */
export const oneOf = (set: Options<string>): Field => ({ kind: 'word', initial: 0, names: new Names(wordsOf(set)) });

export interface Component<S extends Schema = Schema> {
  readonly name: string;
  readonly schema: S;
  readonly fields: readonly (Field & { readonly name: string })[];
  /** What an entity must also have in order to have this. */
  readonly requires: readonly Component[];
}

/** Declares a component. Its type, columns, reset, snapshot, checksum and inspector rows all follow from this. */
export function component<S extends Schema>(name: string, schema: S, requires: Component[] = []): Component<S> {
  const fields = Object.entries(schema).map(([key, field]) => ({
    name: key,
    ...(typeof field === 'number' ? { kind: 'real' as const, initial: field } : field),
  }));
  return { name, schema, fields, requires };
}

export function allocateColumns({ fields }: Component, size: number): Record<string, Column> {
  const columns = fields.map(({ name, kind }) => [
    name,
    kind === 'real' || kind === 'entity' ? new Float64Array(size) : new Int32Array(size),
  ]);
  return Object.fromEntries(columns);
}
