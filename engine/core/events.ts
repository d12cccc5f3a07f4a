import { component, contentId, entity, integer } from './component.ts';
import type { GameEvent } from './game.ts';
import { type Entity, NO_ENTITY, NO_SLOT, type Slot, serialOf } from './handle.ts';
import { type Name, NO_NAME, type Options, wordsOf } from './names.ts';
import { Queue } from './queue.ts';
import type { Store } from './store.ts';

/** An event keeps what its entities were and where it happened, because they may be gone when it is read. */
const EventRecord = component('event', {
  type: integer(),
  subject: entity(),
  subjectDefinition: contentId(),
  object: entity(),
  objectDefinition: contentId(),
  detail: contentId(),
  amount: 0,
  /** Where the object was, or the subject if there is no object. */
  x: 0,
  y: 0,
  /** How many effects lie between this event and the action that began the chain. */
  depth: integer(),
});

/** The facts from one step, in order. Sound, particles, statistics, effects and scenarios all read these. */
export class Events extends Queue<typeof EventRecord> {
  readonly types: readonly string[];
  private readonly store: Store;

  constructor(types: Options<string>, store: Store) {
    super(EventRecord);
    this.types = wordsOf(types);
    this.store = store;
  }

  /** Records "subject did this to object", and returns the row so that the caller can add an amount. */
  emit(type: number, subject: Slot = NO_SLOT, object: Slot = NO_SLOT, detail: Name = NO_NAME): number {
    const row = this.add();
    const { columns } = this;
    const { origin, transform } = this.store;
    const place = object === NO_SLOT ? subject : object;
    columns.type[row] = type;
    columns.subject[row] = subject === NO_SLOT ? NO_ENTITY : origin.handle[subject];
    columns.subjectDefinition[row] = subject === NO_SLOT ? NO_NAME : origin.definition[subject];
    columns.object[row] = object === NO_SLOT ? NO_ENTITY : origin.handle[object];
    columns.objectDefinition[row] = object === NO_SLOT ? NO_NAME : origin.definition[object];
    columns.detail[row] = detail;
    columns.amount[row] = 0;
    columns.x[row] = place === NO_SLOT ? 0 : transform.x[place];
    columns.y[row] = place === NO_SLOT ? 0 : transform.y[place];
    columns.depth[row] = 0;
    return row;
  }

  inWords(): GameEvent[] {
    const { columns } = this;
    const { words } = this.store.names;
    const label = (handle: Entity, definition: Name): string => `${words[definition]}#${serialOf(handle)}`;
    return Array.from({ length: this.count }, (_, row) => {
      const event: GameEvent = { type: this.types[columns.type[row]] };
      if (columns.subject[row]) event.subject = label(columns.subject[row], columns.subjectDefinition[row]);
      if (columns.object[row]) event.object = label(columns.object[row], columns.objectDefinition[row]);
      if (columns.detail[row]) event.detail = words[columns.detail[row]];
      if (columns.amount[row]) event.amount = columns.amount[row];
      return event;
    });
  }
}
