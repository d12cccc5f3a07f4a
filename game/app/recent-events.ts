import { EventRecord, Events } from '../../engine/core/events.ts';
import type { GameEvent } from '../../engine/core/game.ts';
import { options } from '../../engine/core/names.ts';
import type { World } from '../../engine/core/world.ts';

const KEPT = 40;

/** The last few events of a run, for a crash report. Keeping them allocates nothing. */
export class RecentEvents {
  private readonly ring = Array.from({ length: KEPT }, () => ({ step: 0, event: new EventRecord() }));
  private next = 0;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  afterStep(): void {
    const { events, clock } = this.world;
    for (let i = Math.max(0, events.count - KEPT); i < events.count; i++) {
      const entry = this.ring[this.next++ % KEPT];
      const { type, subject, subjectDefinition, object, objectDefinition, detail, amount } = events.items[i];
      const { event } = entry;
      entry.step = clock.steps;
      event.type = type;
      event.subject = subject;
      event.subjectDefinition = subjectDefinition;
      event.object = object;
      event.objectDefinition = objectDefinition;
      event.detail = detail;
      event.amount = amount;
    }
  }

  inWords(): (GameEvent & { step: number })[] {
    const entries = this.ring.map((_, index) => this.ring[(this.next + index) % KEPT]).filter(({ step }) => step > 0);
    const events = new Events(options(...this.world.events.types), this.world.store);
    for (const { event } of entries) Object.assign(events.add(), event);
    return events.inWords().map((event, index) => ({ step: entries[index].step, ...event }));
  }
}
