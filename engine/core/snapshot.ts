import type { Field } from './component.ts';
import { type Entity, formatHandle, homeSlotOf, parseHandle, type Slot } from './handle.ts';
import type { Store } from './store.ts';

/** One entity's values, by component and field. Words and handles are text, so it outlasts a change of layout. */
export type EntityState = Record<string, Record<string, number | string>>;

function readable(store: Store, { kind, names = store.names }: Field, value: number): number | string {
  if (kind === 'word') return names.words[value];
  return kind === 'entity' ? formatHandle(value as Entity) : value;
}

function stored(store: Store, { kind, names = store.names }: Field, value: unknown): number {
  if (kind === 'word') return names.of(String(value));
  if (kind === 'entity') return parseHandle(String(value));
  if (!Number.isFinite(value)) throw new Error(`${JSON.stringify(value)} is not a number`);
  return value as number;
}

export function readEntity(store: Store, slot: Slot): EntityState {
  const state: EntityState = {};
  for (const { component, table } of store.shelves) {
    if (!table.members.has(slot)) continue;
    const values: EntityState[string] = {};
    for (const field of component.fields) values[field.name] = readable(store, field, table[field.name][slot]);
    state[component.name] = values;
  }
  return state;
}

export function readEntities(store: Store): Record<string, EntityState> {
  return Object.fromEntries(store.living().map((slot) => [store.label(slot), readEntity(store, slot)]));
}

/** Replaces every entity. A field that the snapshot lacks takes its default, and one that the rules lack is dropped. */
export function writeEntities(store: Store, entities: Record<string, EntityState>): void {
  for (const slot of store.living()) store.remove(slot);
  store.commitRemovals();
  for (const [label, state] of Object.entries(entities)) {
    try {
      writeEntity(store, state);
    } catch (cause) {
      throw new Error(`Cannot restore ${label}: ${(cause as Error).message}`, { cause });
    }
  }
}

function writeEntity(store: Store, state: EntityState): void {
  const slot = homeSlotOf(parseHandle(String(state?.origin?.handle)));
  store.claim(slot);
  if (store.origin.members.has(slot)) throw new Error(`slot ${slot} is taken by ${store.label(slot)}`);
  for (const { component, table, defaults } of store.shelves) {
    const values = state[component.name];
    if (!values) continue;
    defaults.stamp(slot);
    for (const field of component.fields) {
      if (field.name in values) table[field.name][slot] = stored(store, field, values[field.name]);
    }
  }
}

/** The dotted path of the first NaN or infinity in plain data. */
export function findNonFinite(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : '';
  if (typeof value !== 'object' || value === null) return undefined;
  for (const key in value) {
    const below = findNonFinite((value as Record<string, unknown>)[key]);
    if (below !== undefined) return below ? `${key}.${below}` : key;
  }
  return undefined;
}
