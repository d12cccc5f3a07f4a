import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval';
import type * as z from 'zod';
import { type Subject, troubleFrom, type Vault } from './record.ts';

export interface ShelfFormat<Value> {
  subject: Subject;
  /** A database holds one store. */
  database: string;
  store: string;
  schema: z.ZodType<Value>;
}

/** Large values by id, in IndexedDB, which has room for them. Each carries its own version. */
export class Shelf<Value> {
  /** Those that are not stored, yet or at all. They last until the page closes. */
  private readonly unstored = new Map<string, Value>();
  private store?: UseStore;
  private readonly vault: Vault;
  private readonly format: ShelfFormat<Value>;

  constructor(vault: Vault, format: ShelfFormat<Value>) {
    this.vault = vault;
    this.format = format;
  }

  /** Says whether it was stored. */
  async put(id: string, value: Value): Promise<boolean> {
    this.unstored.set(id, value);
    await this.attempt(async (store) => {
      await set(id, value, store);
      this.unstored.delete(id);
    });
    return !this.unstored.has(id);
  }

  async get(id: string): Promise<Value | undefined> {
    return this.unstored.get(id) ?? this.format.schema.safeParse(await this.attempt((store) => get(id, store))).data;
  }

  /** Every stored value that this release can read. */
  async list(): Promise<{ id: string; value: Value }[]> {
    const stored = (await this.attempt((store) => entries<string>(store))) ?? [];
    return stored.flatMap(([id, unread]) => {
      const { data } = this.format.schema.safeParse(unread);
      return data === undefined ? [] : [{ id, value: data }];
    });
  }

  async remove(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.attempt((store) => del(id, store));
  }

  private async attempt<Result>(use: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.store ??= createStore(this.format.database, this.format.store);
      return await use(this.store);
    } catch (error) {
      this.vault.report(troubleFrom(error), this.format.subject);
      return undefined;
    }
  }
}
