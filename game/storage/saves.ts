import { signal } from '@preact/signals';
import { PRODUCT_VERSION, readReplay } from '../../engine/replay/index.ts';
import { GHOSTS } from './ghosts.ts';
import { HISTORY, type PastRun, REPLAYS, withRun } from './history.ts';
import { IMAGE_SETS, type ImageSet, MOST_IMAGE_SETS } from './image-sets.ts';
import { KEY_PREFIX, keysOf, StoredRecord, type Vault } from './record.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { Shelf } from './shelf.ts';
import { MOST_SUSPENDED, SUSPENDED, type SuspendedRun } from './suspended.ts';

const SUSPENDED_KEY = new RegExp(`^${KEY_PREFIX}suspended/(\\w+)$`);

/** Everything that the game stores. Each suspended run has a record of its own, so that tabs never share one. */
export class Saves {
  readonly settings: StoredRecord<Settings>;
  readonly history: StoredRecord<PastRun[]>;
  readonly ghosts: StoredRecord<Record<string, number[]>>;
  readonly replays: Shelf<string>;
  readonly images: Shelf<ImageSet>;
  /** Newest first. */
  readonly suspended = signal<(SuspendedRun & { id: string })[]>([]);
  private readonly suspendedRecords = new Map<string, StoredRecord<SuspendedRun | undefined>>();
  private readonly vault: Vault;

  constructor(vault: Vault) {
    this.vault = vault;
    this.settings = new StoredRecord(vault, SETTINGS);
    this.history = new StoredRecord(vault, HISTORY);
    this.ghosts = new StoredRecord(vault, GHOSTS);
    this.replays = new Shelf(vault, REPLAYS);
    this.images = new Shelf(vault, IMAGE_SETS);
    this.refresh();
  }

  /** Takes up whatever other tabs have stored. */
  refresh(): void {
    for (const key of this.storedKeys()) {
      const id = SUSPENDED_KEY.exec(key)?.[1];
      if (id) this.suspendedRecord(id);
    }
    for (const record of [this.settings, this.history, this.ghosts, ...this.suspendedRecords.values()])
      record.refresh();
    this.listSuspended();
  }

  set(change: Partial<Settings>): void {
    this.settings.update((settings) => ({ ...settings, ...change }));
  }

  /** Says whether both the run and its replay were stored. */
  async addRun(run: PastRun, replay: string): Promise<boolean> {
    let dropped: PastRun[] = [];
    const stored = this.history.update((runs) => {
      const kept = withRun(runs, run);
      dropped = runs.filter((old) => old.id !== run.id && !kept.includes(old));
      return kept;
    });
    if (stored) for (const { id } of dropped) this.replays.remove(id);
    return (await this.replays.put(run.id, replay)) && stored;
  }

  async addImages(id: string, files: ImageSet['files']): Promise<void> {
    await this.images.put(id, { version: 1, productVersion: PRODUCT_VERSION, droppedAt: Date.now(), files });
    const sets = (await this.images.list()).sort((a, b) => b.value.droppedAt - a.value.droppedAt);
    for (const old of sets.slice(MOST_IMAGE_SETS)) await this.images.remove(old.id);
  }

  /** Says whether the run was stored. */
  suspend(id: string, run: SuspendedRun): boolean {
    const stored = this.suspendedRecord(id).update(() => run);
    this.listSuspended();
    return stored;
  }

  /** Makes room for one more suspended run. */
  async retireOldSuspended(): Promise<void> {
    for (const { id, game, title, savedAt, marks, replay } of this.suspended.peek().slice(MOST_SUSPENDED - 1)) {
      const { seed, outcome } = readReplay(replay, title);
      if (await this.addRun({ id, game, title, marks, seed, outcome, endedAt: savedAt, category: '' }, replay))
        this.dropSuspended(id);
    }
  }

  dropSuspended(id: string): void {
    this.suspendedRecords.get(id)?.remove();
    this.suspendedRecords.delete(id);
    this.listSuspended();
  }

  private suspendedRecord(id: string): StoredRecord<SuspendedRun | undefined> {
    const record = this.suspendedRecords.get(id) ?? new StoredRecord(this.vault, SUSPENDED, `suspended/${id}`);
    this.suspendedRecords.set(id, record);
    return record;
  }

  private listSuspended(): void {
    const runs = [...this.suspendedRecords].flatMap(([id, { current }]) =>
      current.value ? { ...current.value, id } : [],
    );
    this.suspended.value = runs.sort((a, b) => b.savedAt - a.savedAt);
  }

  private storedKeys(): string[] {
    try {
      return keysOf(this.vault.open());
    } catch {
      // The records have already reported that storage is blocked.
      return [];
    }
  }
}
