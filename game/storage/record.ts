import { type Signal, signal } from '@preact/signals';
import type * as z from 'zod';
import { PRODUCT_VERSION as productVersion } from '../../engine/replay/replay.ts';

/** Local files share one store, so every key says whose it is. */
export const KEY_PREFIX = 'bullet-heaven:';

export type Trouble = 'recovered' | 'reset' | 'newer' | 'blocked' | 'full';
export type Subject = 'settings' | 'history' | 'ghosts' | 'suspended' | 'replay' | 'images';

export interface Vault {
  /** Throws where the browser allows no storage. */
  open(): Storage;
  report(trouble: Trouble, subject: Subject): void;
}

export interface RecordFormat<Value> {
  subject: Subject;
  /** Raise it when an older release could not keep all of the data. `schema` must read every earlier version too. */
  version: number;
  schema: z.ZodType<Value>;
  fallback: Value;
}

type Reading<Value> = { value: Value } | 'missing' | 'damaged' | 'newer';

export const troubleFrom = (error: unknown): Trouble =>
  (error as Error | undefined)?.name === 'QuotaExceededError' ? 'full' : 'blocked';

export const keysOf = (storage: Storage): string[] =>
  Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');

const LARGE_SPARE = new RegExp(`^${KEY_PREFIX}suspended/\\w+\\.spare$`);

/** When there is no room, the spares of runs in progress give way, since nothing else is large. */
function store(storage: Storage, key: string, text: string): void {
  try {
    storage.setItem(key, text);
  } catch (error) {
    if (troubleFrom(error) !== 'full') throw error;
    for (const spare of keysOf(storage).filter((other) => LARGE_SPARE.test(other))) storage.removeItem(spare);
    storage.setItem(key, text);
  }
}

/**
 * One value in the browser's local storage, whose writes are atomic and finish even as a tab closes. The value before
 * each write stays as a spare. What cannot be saved still holds until the page closes, and the player is told.
 */
export class StoredRecord<Value> {
  readonly current: Signal<Value>;
  readonly key: string;
  /** The stored text that `current` was last in step with. */
  private known: string | null = null;
  private locked = false;
  private readonly vault: Vault;
  private readonly format: RecordFormat<Value>;

  constructor(vault: Vault, format: RecordFormat<Value>, name: string = format.subject) {
    this.vault = vault;
    this.format = format;
    this.key = KEY_PREFIX + name;
    this.current = signal(format.fallback);
    this.refresh();
  }

  /** Takes up whatever another tab has stored. */
  refresh(): void {
    this.attempt((storage) => {
      const text = storage.getItem(this.key);
      if (text === this.known) return;
      this.known = text;
      const reading = this.read(text);
      this.locked = reading === 'newer';
      if (reading === 'newer') this.vault.report('newer', this.format.subject);
      else if (reading === 'damaged') this.recover(storage, text as string);
      else this.current.value = reading === 'missing' ? this.format.fallback : reading.value;
    });
  }

  /** Changes the latest value, so that two tabs add to each other's work. Says whether the result was stored. */
  update(change: (value: Value) => Value): boolean {
    this.refresh();
    this.current.value = change(this.current.peek());
    if (this.locked) return false;
    const text = JSON.stringify({ version: this.format.version, productVersion, data: this.current.peek() });
    return this.attempt((storage) => {
      const before = this.known;
      store(storage, this.key, text);
      this.known = text;
      this.keepSpare(storage, before ?? text);
    });
  }

  remove(): void {
    if (this.locked) return;
    this.attempt((storage) => {
      for (const key of [this.key, `${this.key}.spare`]) storage.removeItem(key);
    });
    this.known = null;
    this.current.value = this.format.fallback;
  }

  private keepSpare(storage: Storage, text: string): void {
    try {
      storage.setItem(`${this.key}.spare`, text);
    } catch {
      // The value itself is stored, and the older spare is still there.
    }
  }

  private recover(storage: Storage, damaged: string): void {
    const spareText = storage.getItem(`${this.key}.spare`);
    const spare = this.read(spareText);
    // Until the damaged text is safely aside, nothing may overwrite it.
    this.locked = true;
    if (spare === 'newer') {
      this.vault.report('newer', this.format.subject);
      return;
    }
    const usable = typeof spare === 'object';
    this.current.value = usable ? spare.value : this.format.fallback;
    this.vault.report(usable ? 'recovered' : 'reset', this.format.subject);
    storage.setItem(`${this.key}.damaged-${Date.now()}`, damaged);
    this.known = usable ? spareText : null;
    if (this.known === null) storage.removeItem(this.key);
    else storage.setItem(this.key, this.known);
    this.locked = false;
  }

  private read(text: string | null): Reading<Value> {
    if (text === null) return 'missing';
    try {
      const { version, data } = JSON.parse(text);
      if (!Number.isInteger(version)) return 'damaged';
      return version > this.format.version ? 'newer' : { value: this.format.schema.parse(data) };
    } catch {
      return 'damaged';
    }
  }

  private attempt(use: (storage: Storage) => void): boolean {
    try {
      use(this.vault.open());
      return true;
    } catch (error) {
      this.vault.report(troubleFrom(error), this.format.subject);
      return false;
    }
  }
}
