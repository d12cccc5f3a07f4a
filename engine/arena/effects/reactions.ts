import { wordsOf } from '../../core/names.ts';
import { EventType } from '../event-types.ts';
import type { Cue } from './triggers.ts';

/** Effects by the type of event that sets them off. */
export class Reactions<Entry> {
  readonly asSubject: Entry[][] = wordsOf(EventType).map(() => []);
  readonly asObject: Entry[][] = wordsOf(EventType).map(() => []);

  add({ type, asObject }: Cue, entry: Entry): void {
    (asObject ? this.asObject : this.asSubject)[type].push(entry);
  }
}
