import { availableParallelism } from 'node:os';
import { History } from './history/history.ts';
import { explainError } from './load/explain-fault.ts';
import { Pool } from './pool/pool.ts';
import { type Catalogue, readCatalogue } from './project/catalogue.ts';
import type { Project } from './project/project.ts';
import type { Finding, Found } from './results/result.ts';

export interface Shard {
  /** Counts from 1. */
  index: number;
  count: number;
}

export interface LabSettings {
  cwd: string;
  workers?: number;
  shard?: Shard;
  /** Shows what is being done, in place of the last such text. */
  progress?(text: string): void;
  /** Tells the user something that is not a result. */
  notify?(text: string): void;
  /** Ends a verb that would otherwise go on until Ctrl-C. */
  signal?: AbortSignal;
}

/** A verb. It throws a `LabError` if it can check nothing at all. */
export type Verb<Args> = (lab: Lab, args: Args) => Promise<Finding[]>;

/** One check among many: what a failure is to be called, and how to run it again. */
export type Subject = Pick<Finding, 'id' | 'game' | 'file' | 'variant' | 'reproduce'>;

/** What every verb works with, for the length of one command. */
export class Lab {
  readonly project: Project;
  readonly root: string;
  readonly cwd: string;
  readonly pool: Pool;
  readonly history: History;
  readonly progress: (text: string) => void;
  readonly notify: (text: string) => void;
  readonly signal: AbortSignal | undefined;
  private readonly part: Shard;
  private readonly catalogues = new Map<Project, Promise<Catalogue>>();

  constructor(project: Project, settings: LabSettings) {
    const { cwd, workers = availableParallelism(), shard, progress = () => {}, notify = () => {} } = settings;
    this.project = project;
    this.root = project.root;
    this.cwd = cwd;
    this.pool = new Pool({ root: project.root, size: workers, hangSeconds: project.config.hangSeconds });
    this.history = new History(project.root, progress);
    this.progress = progress;
    this.notify = notify;
    this.signal = settings.signal;
    this.part = shard ?? { index: 1, count: 1 };
  }

  /** That of today's project, or of an earlier commit's. */
  catalogue(project = this.project): Promise<Catalogue> {
    if (!this.catalogues.has(project)) this.catalogues.set(project, readCatalogue(project, this.pool));
    return this.catalogues.get(project) as Promise<Catalogue>;
  }

  /** The items of this shard. They are dealt out in the order of their ids, so that every machine agrees. */
  shard<Item extends { id: string }>(items: readonly Item[]): Item[] {
    const { index, count } = this.part;
    const ids = [...new Set(items.map(({ id }) => id))].sort();
    const ours = new Set(ids.filter((_, place) => place % count === index - 1));
    return items.filter(({ id }) => ours.has(id));
  }

  /** Makes one check. Whatever it throws fails that check and no other. */
  async check(subject: Subject, make: () => Promise<Found>): Promise<Finding> {
    const startMs = performance.now();
    const found = await make().catch((error): Found => ({ status: 'failed', ...explainError(error) }));
    const { id, reproduce, ...rest } = subject;
    const durationMs = Math.round(performance.now() - startMs);
    return { id, ...rest, ...(found.status === 'failed' && { reproduce }), ...found, durationMs };
  }

  /** Works through items, as many at a time as there are workers, and shows how far it has got. */
  async each<Item, Value>(items: readonly Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
    const values: Value[] = [];
    const queue = items.entries();
    let done = 0;
    const lane = async (): Promise<void> => {
      for (const [index, item] of queue) {
        this.progress(`${done} of ${items.length} done`);
        values[index] = await work(item);
        done++;
      }
    };
    await Promise.all(Array.from({ length: Math.min(items.length, this.pool.settings.size) }, lane));
    return values;
  }

  close(): void {
    this.pool.close();
    this.history.close();
  }
}
