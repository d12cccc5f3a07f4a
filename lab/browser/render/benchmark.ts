import type { Contender, Gate } from '../../bench/gate.ts';
import { median } from '../../bench/statistics.ts';
import { type BenchSubject, workloadOf } from '../../bench/subjects.ts';
import { short } from '../../history/git.ts';
import type { Lab } from '../../lab.ts';
import type { Project } from '../../project/project.ts';
import type { Finding } from '../../results/result.ts';
import { figure, plural } from '../../results/words.ts';
import { type Studio, type Viewport, withStudio } from '../studio.ts';
import { chartsOf, figuresOf, scriptMs, tablesOf } from './figures.ts';
import { type Pass, playPass } from './frames.ts';

const VIEWPORT: Viewport = [1280, 720];
const PASSES_A_LAP = 3;

export interface RenderJob {
  subject: BenchSubject;
  bodies?: number;
  /** Absent if nothing is compared. */
  gate?: Gate;
}

/** Plays passes in a page with a fresh process. Each flag says whether that pass is really drawn. */
type Player = (...rasterised: boolean[]) => Promise<Pass[]>;

async function playerOf(lab: Lab, studio: Studio, project: Project, { subject, bodies }: RenderJob): Promise<Player> {
  const workload = await workloadOf(lab, project, subject, bodies);
  const game = project.games.find((name) => project.adapterOf(name) === workload.bundle.adapter) as string;
  const { stepsPerSecond } = await lab.pool.run('describeGame', workload.bundle);
  const play: Player = async (...rasterised) => {
    const tab = await studio.openTab(project, subject.game ?? game, VIEWPORT);
    try {
      const passes: Pass[] = [];
      for (const rasterise of rasterised) passes.push(await playPass(tab, workload, stepsPerSecond, rasterise));
      return passes;
    } finally {
      await tab.close();
    }
  };
  // A commit that cannot draw must say so before the gate starts to time it.
  if (project !== lab.project) await play(false);
  return play;
}

async function measure(lab: Lab, studio: Studio, job: RenderJob): Promise<Omit<Finding, 'id'>> {
  const play = await playerOf(lab, studio, lab.project, job);
  const [warmUp, pass] = await play(false, true);
  const { costs, steps, checksum } = pass;
  if (warmUp.checksum !== checksum)
    return { status: 'failed', message: 'the game is not deterministic: its samples did not do the same work' };
  const figures = figuresOf(pass);
  const { renderMs, frameMs, drawCalls, primitives } = figures;

  const laps: Record<string, number[]> = {};
  // Software rasterising would fight the page for the cores, so a lap leaves it out. Each frame counts by its least time.
  const lap = (name: string, player: Player) => async (): Promise<number> => {
    const passes = await player(...Array.from({ length: PASSES_A_LAP }, () => false));
    laps[name] = passes[0].costs.map((_, frame) => Math.min(...passes.map((other) => scriptMs(other.costs[frame]))));
    return median(laps[name]);
  };
  const contender: Contender = {
    counters: { 'draw calls': drawCalls, primitives },
    engine: 'Chromium',
    time: lap('today', play),
    rivalIn: async ({ project, commit }) => ({
      time: lap(short(commit), await playerOf(lab, studio, project, job)),
      allocation: async () => undefined,
    }),
  };
  const { summary, details, ...verdict } = (await job.gate?.judge(contender)) ?? {
    status: 'passed' as const,
    summary: 'not gated',
    details: [],
  };
  const headline = `${figure(renderMs.p50)} ms to render, ${figure(frameMs.p50)} ms and ${figure(drawCalls)} draw calls a frame`;
  const method = `${plural(costs.length, 'frame')} at ${VIEWPORT.join('×')} in ${await studio.browser.version()}, drawn in software`;
  return {
    ...{
      ...verdict,
      message: verdict.status === 'failed' ? summary : `${headline}; ${summary}`,
      details: [...details, method],
    },
    ...{ tables: tablesOf(figures), ...figures, bodies: job.bodies, checksum, steps },
    evidence: { charts: chartsOf(pass, laps) },
  };
}

/** Runs a benchmark in its game's page. The gate compares its draw calls, and the JavaScript time of its frames. */
export function renderBenchmark(lab: Lab, job: RenderJob): Promise<Omit<Finding, 'id'>> {
  return withStudio(lab, (studio) => measure(lab, studio, job));
}
