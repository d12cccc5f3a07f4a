import { Bitset } from './bitset.ts';
import { allocateColumns, type Columns, type Component, type Schema } from './component.ts';
import { type Entity, homeSlotOf, MAX_SERIAL, MAX_SLOTS, makeHandle, NO_SLOT, type Slot, serialOf } from './handle.ts';
import { Origin, Transform } from './identity.ts';
import type { Names } from './names.ts';
import { type Query, Selection } from './query.ts';
import { clashIn, type Part, part, Template, type UntypedTable } from './template.ts';

/** A component's columns in one world, and the set of slots that have it. */
export type Table<C extends Component> = Columns<C['schema']> & { readonly members: Bitset };

/** One component's storage, for code that handles every component alike. */
export interface Shelf {
  readonly component: Component;
  readonly table: UntypedTable;
  readonly defaults: Template;
}

/**
 * What every table starts as. V8 then knows the type of each column from the table's hidden class, which plain objects
 * with the same keys would share and blur. So `body.vx[slot]` in a loop is quicker than a column kept in a variable.
 */
class Columned {
  readonly members: Bitset;

  constructor(capacity: number) {
    this.members = new Bitset(capacity);
  }
}

const VACANT = -1 as Entity;

/**
 * The entities of one world, as a typed array for each field. Capacity is fixed, so a column is never replaced. A new
 * entity takes the lowest free slot, so the living entities alone decide where the next one goes.
 */
export class Store {
  readonly capacity: number;
  readonly names: Names;
  readonly shelves: readonly Shelf[];
  readonly origin: Table<typeof Origin>;
  readonly transform: Table<typeof Transform>;
  /** How many entities there have ever been. The world declares it as state. */
  readonly census = { serial: 0 };
  readonly totals = { spawns: 0, removals: 0 };
  /** No slot at or past this has ever been used. */
  slotLimit = 0;
  private readonly shelfOf = new Map<Component, Shelf>();
  private readonly selections = new Map<Query | Component, Selection>();
  private readonly sets: Bitset[];
  private readonly doomed: Bitset;
  private readonly doomedSlots: Selection;
  private firstOpenWord = 0;

  constructor(components: readonly Component[], capacity: number, names: Names) {
    if (capacity > MAX_SLOTS) throw new Error(`A world holds at most ${MAX_SLOTS} entities, not ${capacity}`);
    this.capacity = capacity;
    this.names = names;
    this.shelves = [...new Set([Origin, Transform, ...components])].map((component) => {
      const table = Object.assign(new Columned(capacity), allocateColumns(component, capacity)) as UntypedTable;
      return {
        component,
        table,
        defaults: new Template([part(component)], () => table),
      };
    });
    for (const shelf of this.shelves) this.shelfOf.set(shelf.component, shelf);
    const titles = this.shelves.map(({ component }) => component.name);
    const repeated = titles.find((title, index) => titles.indexOf(title) < index);
    if (repeated) throw new Error(`Two components are called "${repeated}"`);
    this.sets = this.shelves.map(({ table }) => table.members);
    this.origin = this.table(Origin);
    this.transform = this.table(Transform);
    this.doomed = new Bitset(capacity);
    this.doomedSlots = new Selection([this.doomed]);
  }

  table<S extends Schema>(component: Component<S>): Table<Component<S>> {
    return this.shelf(component).table as unknown as Table<Component<S>>;
  }

  /** The entities that match now. The result is reused by the next call with the same query. */
  select(query: Query): Selection {
    const selection = this.selections.get(query) ?? this.register(query, query);
    selection.refresh(this.slotLimit);
    return selection;
  }

  /** The entities that have one component. */
  having(component: Component): Selection {
    const selection = this.selections.get(component) ?? this.register(component, { all: [component], none: [] });
    selection.refresh(this.slotLimit);
    return selection;
  }

  /** Compiles a definition for `create`, and refuses a set of components that cannot go together. */
  template(definition: string, parts: readonly Part[]): Template {
    const whole = [part(Origin, { definition: this.names.of(definition) }), part(Transform), ...parts];
    const clash = clashIn(whole);
    if (clash) throw new Error(`${definition} ${clash}`);
    return new Template(whole, (component) => this.shelf(component).table);
  }

  /** Makes an entity at once. A game calls it where it commits the step's spawns. */
  create(template: Template): Slot {
    const { words } = this.origin.members;
    let word = this.firstOpenWord;
    while (word < words.length && words[word] === -1) word++;
    this.firstOpenWord = word;
    const open = word < words.length ? ~words[word] : 1;
    const slot = (word * 32 + 31 - Math.clz32(open & -open)) as Slot;
    if (this.census.serial >= MAX_SERIAL) throw new Error(`A world makes at most ${MAX_SERIAL} entities`);
    this.claim(slot);
    template.stamp(slot);
    this.origin.handle[slot] = makeHandle(++this.census.serial, slot);
    this.totals.spawns++;
    return slot;
  }

  /** Notes that a slot is about to be filled. */
  claim(slot: Slot): void {
    if (slot >= this.capacity) throw new Error(`The world is full: it holds ${this.capacity} entities`);
    if (slot >= this.slotLimit) this.slotLimit = slot + 1;
  }

  /** Gives an entity a component with its default values, unless it has it already. */
  attach(component: Component, slot: Slot): void {
    const { table, defaults } = this.shelf(component);
    if (!table.members.has(slot)) defaults.stamp(slot);
  }

  /** Queues a removal. The entity can still be read until `commitRemovals`. */
  remove(slot: Slot): void {
    this.doomed.add(slot);
  }

  isDoomed(slot: Slot): boolean {
    return this.doomed.has(slot);
  }

  commitRemovals(): void {
    const { doomed, doomedSlots, sets, origin } = this;
    if (doomed.size === 0) return;
    doomedSlots.refresh(this.slotLimit);
    const { slots, count } = doomedSlots;
    for (let k = 0; k < sets.length; k++) {
      const set = sets[k];
      for (let i = 0; i < count && set.size > 0; i++) set.delete(slots[i]);
    }
    for (let i = 0; i < count; i++) {
      origin.handle[slots[i]] = VACANT;
      doomed.delete(slots[i]);
    }
    this.firstOpenWord = Math.min(this.firstOpenWord, slots[0] >> 5);
    this.totals.removals += count;
  }

  /** Where an entity is, or NO_SLOT once it has been removed. */
  slotOf(entity: Entity): Slot {
    const slot = homeSlotOf(entity);
    return entity > 0 && this.origin.handle[slot] === entity ? slot : NO_SLOT;
  }

  /** What state, events and reports call a living entity: `enemy:dart#2`. */
  label(slot: Slot): string {
    return `${this.names.words[this.origin.definition[slot]]}#${serialOf(this.origin.handle[slot])}`;
  }

  living(): Slot[] {
    return this.having(Origin).toArray();
  }

  private register(key: Query | Component, query: Query): Selection {
    const setOf = (component: Component): Bitset => this.shelf(component).table.members;
    const selection = new Selection(query.all.map(setOf), query.none.map(setOf));
    this.selections.set(key, selection);
    return selection;
  }

  private shelf(component: Component): Shelf {
    const shelf = this.shelfOf.get(component);
    if (!shelf) throw new Error(`This world was not given the component "${component.name}"`);
    return shelf;
  }
}
