import type { Gate } from '../../bench/gate.ts';
import type { BenchSubject } from '../../bench/subjects.ts';
import type { Lab } from '../../lab.ts';
import type { Found } from '../../results/result.ts';
import { figure, plural } from '../../results/words.ts';
import { type Studio, withStudio } from '../studio.ts';
import { Duel } from './duel.ts';
import { chartsOf, figuresOf, tablesOf } from './figures.ts';
import { Stand, VIEWPORT } from './stand.ts';

export interface RenderJob {
  subject: BenchSubject;
  bodies?: number;
  /** Absent if nothing is compared. */
  gate?: Gate;
}

async function measure(lab: Lab, studio: Studio, { subject, bodies, gate }: RenderJob): Promise<Found> {
  const today = await Stand.of(lab, studio, lab.project, subject, bodies);
  const [warmUp, pass] = await today.visit(async (play) => [await play('undrawn'), await play('drawn')]);
  const { costs, steps, checksum } = pass;
  if (warmUp.checksum !== checksum)
    return { status: 'failed', message: 'the game is not deterministic: its samples did not do the same work' };
  const figures = figuresOf(pass);
  const { renderMs, frameMs, drawCalls, primitives } = figures;

  let duel: Duel | undefined;
  const verdict = await gate?.judge({
    counters: { 'draw calls': drawCalls, primitives },
    engine: 'Chromium',
    time: () => (duel as Duel).timeOf(0),
    async rivalIn({ project, commit }) {
      const accepted = await Stand.of(lab, studio, project, subject, bodies);
      const made = await Duel.between(today, accepted, commit);
      duel = made;
      return { isSame: today.isSameAs(accepted), time: () => made.timeOf(1), allocation: async () => undefined };
    },
  });
  const { summary = 'not gated', details = [], status = 'passed', timing, accept } = verdict ?? {};
  const headline = `${figure(renderMs.p50)} ms to render, ${figure(frameMs.p50)} ms and ${figure(drawCalls)} draw calls a frame`;
  const method = `${plural(costs.length, 'frame')} at ${VIEWPORT.join('×')} in ${await studio.browser.version()}, drawn in software`;
  return {
    ...{ status, message: status === 'failed' ? summary : `${headline}; ${summary}`, timing, accept },
    ...{ details: [...details, method], tables: tablesOf(figures), ...figures, bodies, checksum, steps },
    evidence: { notes: today.workload.notes, charts: chartsOf(pass, duel?.scriptMs ?? {}) },
  };
}

/** Runs a benchmark in its game's page. The gate compares its draw calls, and the JavaScript time of its frames. */
export function renderBenchmark(lab: Lab, job: RenderJob): Promise<Found> {
  return withStudio(lab, (studio) => measure(lab, studio, job));
}
