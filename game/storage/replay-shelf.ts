import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import { troubleFrom, type Vault } from './record.ts';

/** Replay files by run, in IndexedDB, which has room for them. Each is written once and carries its own version. */
export class ReplayShelf {
  /** Those that are not stored, yet or at all. They can be watched and exported until the page closes. */
  private readonly unstored = new Map<string, string>();
  private store?: UseStore;
  private readonly vault: Vault;

  constructor(vault: Vault) {
    this.vault = vault;
  }

  /** Says whether it was stored. */
  async put(id: string, text: string): Promise<boolean> {
    this.unstored.set(id, text);
    await this.attempt(async (store) => {
      await set(id, text, store);
      this.unstored.delete(id);
    });
    return !this.unstored.has(id);
  }

  async get(id: string): Promise<string | undefined> {
    const text: unknown = this.unstored.get(id) ?? (await this.attempt((store) => get(id, store)));
    return typeof text === 'string' ? text : undefined;
  }

  async remove(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.attempt((store) => del(id, store));
  }

  private async attempt<Result>(use: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.store ??= createStore('bullet-heaven', 'replays');
      return await use(this.store);
    } catch (error) {
      this.vault.report(troubleFrom(error), 'replay');
      return undefined;
    }
  }
}
