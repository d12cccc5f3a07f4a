import { RecordBuffer } from './buffer.ts';
import type { GameEvent } from './game.ts';
import { type Entity, NO_ENTITY, NO_SLOT, type Slot, serialOf } from './handle.ts';
import { type Name, NO_NAME, type Options, wordsOf } from './names.ts';
import type { Store } from './store.ts';

/** "Subject did this to object". It keeps what they were and where, because they may be gone when it is read. */
export class EventRecord {
  type = 0;
  subject = NO_ENTITY;
  subjectDefinition = NO_NAME;
  /** Good until the step's removals are committed. After that, use the handle. */
  subjectSlot = NO_SLOT;
  subjectX = 0;
  subjectY = 0;
  object = NO_ENTITY;
  objectDefinition = NO_NAME;
  objectSlot = NO_SLOT;
  /** Where the object was, or the subject if there is no object. */
  x = 0;
  y = 0;
  /** A content id or a word that says more: the weapon behind a hit, the status that was applied. */
  detail = NO_NAME;
  amount = 0;
  /** How many effects lie between this event and the action that began the chain. */
  depth = 0;
}

/** The facts from one step, in order. Sound, particles, statistics, effects and scenarios all read these. */
export class Events extends RecordBuffer<EventRecord> {
  readonly types: readonly string[];
  /** The depth that new events are given. */
  depth = 0;
  private readonly store: Store;

  constructor(types: Options<string>, store: Store) {
    super(() => new EventRecord());
    this.types = wordsOf(types);
    this.store = store;
  }

  /** Returns the record, so that the caller can add an amount. */
  emit(type: number, subject: Slot = NO_SLOT, object: Slot = NO_SLOT, detail: Name = NO_NAME): EventRecord {
    const event = this.add();
    const { origin, transform } = this.store;
    event.type = type;
    event.subjectSlot = subject;
    event.objectSlot = object;
    event.detail = detail;
    event.amount = 0;
    event.depth = this.depth;
    if (subject === NO_SLOT) {
      event.subject = NO_ENTITY;
      event.subjectDefinition = NO_NAME;
      event.x = event.y = event.subjectX = event.subjectY = 0;
    } else {
      event.subject = origin.handle[subject];
      event.subjectDefinition = origin.definition[subject];
      event.x = event.subjectX = transform.x[subject];
      event.y = event.subjectY = transform.y[subject];
    }
    if (object === NO_SLOT) {
      event.object = NO_ENTITY;
      event.objectDefinition = NO_NAME;
    } else {
      event.object = origin.handle[object];
      event.objectDefinition = origin.definition[object];
      event.x = transform.x[object];
      event.y = transform.y[object];
    }
    return event;
  }

  inWords(): GameEvent[] {
    const { words } = this.store.names;
    const label = (handle: Entity, definition: Name): string => `${words[definition]}#${serialOf(handle)}`;
    return this.items.slice(0, this.count).map((record) => {
      const event: GameEvent = { type: this.types[record.type] };
      if (record.subject) event.subject = label(record.subject, record.subjectDefinition);
      if (record.object) event.object = label(record.object, record.objectDefinition);
      if (record.detail) event.detail = words[record.detail];
      if (record.amount) event.amount = record.amount;
      return event;
    });
  }
}
