import { short } from '../../results/words.ts';
import { scriptMs } from './figures.ts';
import type { Pass } from './frames.ts';
import type { Play, Stand } from './stand.ts';

/** Two callers wait here until both have come. */
function meetingPoint(): () => Promise<void> {
  let release: (() => void) | undefined;
  return () =>
    new Promise((resolve) => {
      if (release) resolve(release());
      release = resolve;
    });
}

/**
 * Times today's page and an earlier commit's. A browser's many threads make a frame's wall time too noisy to gate, so
 * both pages run at once, meet the same load, and are compared by the processor time of their own threads.
 */
export class Duel {
  /** The JavaScript of each frame in the last round, by the name of its side. */
  scriptMs: Record<string, number[]> = {};
  private readonly stands: [today: Stand, accepted: Stand];
  private readonly commit: string;
  private readonly untold = new Map<number, number>();
  private rounds = 0;

  constructor(stands: [Stand, Stand], commit: string) {
    this.stands = stands;
    this.commit = commit;
  }

  /** Throws if the earlier commit cannot play the benchmark. */
  static async between(today: Stand, accepted: Stand, commit: string): Promise<Duel> {
    const duel = new Duel([today, accepted], commit);
    await duel.playRound();
    return duel;
  }

  /** One side's time. A round is played for each pair that is asked for. */
  async timeOf(side: 0 | 1): Promise<number> {
    if (!this.untold.has(side)) await this.playRound();
    const time = this.untold.get(side) as number;
    this.untold.delete(side);
    return time;
  }

  private async playRound(): Promise<void> {
    const meet = meetingPoint();
    // The first pass lets the browser compile the page's code.
    const lap = (play: Play): Promise<Pass> => play('whole').then(() => play('whole', meet));
    const order = this.rounds++ % 2 === 0 ? [0, 1] : [1, 0];
    const passes: Pass[] = [];
    await Promise.all(
      order.map(async (side) => {
        passes[side] = await this.stands[side].visit(lap);
      }),
    );
    for (const [side, { busyMs }] of passes.entries()) this.untold.set(side, busyMs);
    this.scriptMs = { today: passes[0].costs.map(scriptMs), [short(this.commit)]: passes[1].costs.map(scriptMs) };
  }
}
