import { Flow } from '../flow/flow.ts';
import { StoreChecksum } from './checksum.ts';
import type { Component } from './component.ts';
import { Events } from './events.ts';
import { combine, hashData } from './hash.ts';
import type { Names, Options } from './names.ts';
import { RandomStream } from './random.ts';
import { type EntityState, findNonFinite, readEntities, writeEntities } from './snapshot.ts';
import { Store } from './store.ts';

export interface WorldOptions {
  seed: number;
  components: readonly Component[];
  /** The most entities alive at once. */
  capacity: number;
  /** The content ids that columns and events may hold. */
  names: Names;
  eventTypes: Options<string>;
}

/** Each declared record by its name, and the entities by their labels. It is plain JSON, and serves as a snapshot. */
export type WorldState = Record<string, Record<string, unknown>> & { entities: Record<string, EntityState> };

const copy = <Value>(value: Value): Value => structuredClone(value);

/** Holds everything that affects a run's future: entities in the store, and all the rest in declared records. */
export class World {
  readonly seed: number;
  readonly store: Store;
  readonly events: Events;
  readonly flow = new Flow();
  /** `steps` counts calls of `step()`. `now` counts those in which the world moved, and timers are set against it. */
  readonly clock = { steps: 0, now: 0 };
  private readonly records: Record<string, object> = {};
  private readonly storeChecksum: StoreChecksum;

  constructor({ seed, components, capacity, names, eventTypes }: WorldOptions) {
    this.seed = seed;
    this.store = new Store(components, capacity, names);
    this.events = new Events(eventTypes, this.store);
    this.storeChecksum = new StoreChecksum(this.store);
    this.declare('clock', this.clock);
    this.declare('census', this.store.census);
    this.declare('flow', this.flow.record);
  }

  /**
   * Makes an object of plain data part of the state, and returns it. A restore assigns to its fields, so keep a
   * reference to the record itself and never to an array or object inside it.
   */
  declare<Shape extends object>(name: string, record: Shape): Shape {
    if (name in this.records || name === 'entities') throw new Error(`The state already has a part called "${name}"`);
    this.records[name] = record;
    return record;
  }

  /** Declares a random stream, derived from the run's seed and the name. */
  stream(name: string): RandomStream {
    return this.declare(`${name}Random`, new RandomStream(this.seed, name));
  }

  state(): WorldState {
    return { ...copy(this.records), entities: readEntities(this.store) } as WorldState;
  }

  restore(state: WorldState): void {
    if (typeof state?.entities !== 'object') throw new Error('Cannot restore: the snapshot has no entities');
    writeEntities(this.store, state.entities);
    for (const [name, record] of Object.entries(this.records)) {
      const known = Object.entries(state[name] ?? {}).filter(([field]) => Object.hasOwn(record, field));
      Object.assign(record, copy(Object.fromEntries(known)));
    }
    this.flow.reload();
    this.events.count = 0;
  }

  /** Throws, naming the field, if the state holds a NaN or an infinity. */
  checksum(): number {
    const entities = this.storeChecksum.compute();
    const broken = findNonFinite(this.storeChecksum.sawNonFinite ? this.state() : this.records);
    if (broken) throw new Error(`${broken} is not a finite number`);
    return combine(entities, hashData(this.records)) >>> 0;
  }
}
