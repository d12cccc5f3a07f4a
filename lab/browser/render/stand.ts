import { isDeepStrictEqual } from 'node:util';
import { type BenchSubject, workloadOf } from '../../bench/subjects.ts';
import { isSameWork, type Workload } from '../../bench/workload.ts';
import type { Lab } from '../../lab.ts';
import type { Project } from '../../project/project.ts';
import type { Site } from '../site.ts';
import type { Studio, Viewport } from '../studio.ts';
import type { Tab } from '../tab.ts';
import { type Pass, type PassKind, playPass } from './frames.ts';

export const VIEWPORT: Viewport = [1280, 720];

export type Play = (kind: PassKind, beforeTiming?: () => Promise<void>) => Promise<Pass>;

/** A benchmark as one commit has it, ready to be played in that commit's page. */
export class Stand {
  readonly workload: Workload;
  private readonly stepsPerSecond: number;
  private readonly openTab: () => Promise<Tab>;
  private site: Site | undefined;

  constructor(workload: Workload, stepsPerSecond: number, openTab: () => Promise<Tab>) {
    this.workload = workload;
    this.stepsPerSecond = stepsPerSecond;
    this.openTab = openTab;
  }

  static async of(lab: Lab, studio: Studio, project: Project, subject: BenchSubject, bodies?: number): Promise<Stand> {
    const workload = await workloadOf(lab, project, subject, bodies);
    const { bundle } = workload;
    // A replay that is given as a file has said its game only to the workload.
    const game = subject.game ?? (project.games.find((name) => project.adapterOf(name) === bundle.adapter) as string);
    const { stepsPerSecond } = await lab.pool.run('describeGame', bundle);
    return new Stand(workload, stepsPerSecond, () => studio.openTab(project, game, VIEWPORT));
  }

  /** Whether the two, once each has been played, do the same work in pages that loaded the very same files. */
  isSameAs({ workload, site }: Stand): boolean {
    const loaded = this.site?.loaded?.();
    return loaded !== undefined && isSameWork(this.workload, workload) && isDeepStrictEqual(loaded, site?.loaded?.());
  }

  /** Plays passes in a page with a fresh process. */
  async visit<Value>(use: (play: Play) => Promise<Value>): Promise<Value> {
    const tab = await this.openTab();
    this.site = tab.site;
    try {
      return await use((kind, beforeTiming) => playPass(tab, this.workload, this.stepsPerSecond, kind, beforeTiming));
    } finally {
      await tab.close();
    }
  }
}
