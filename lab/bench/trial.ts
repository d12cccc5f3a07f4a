import type { Lab } from '../lab.ts';
import { runInFreshProcess } from '../pool/fresh-process.ts';
import { short } from '../results/words.ts';
import { THIS_ENGINE } from './baseline.ts';
import type { Curves } from './charts.ts';
import type { Figures } from './figures.ts';
import type { Contender } from './gate.ts';
import { type BenchSubject, workloadOf } from './subjects.ts';
import type { Lap, Measurement } from './tasks.ts';
import { isSameWork, type Workload } from './workload.ts';

/** With one thread, code is optimised at the same step in every process, and so allocates the same. */
const ALLOCATION_FLAGS = ['--single-threaded', '--no-use-osr', '--min-semi-space-size=64', '--max-semi-space-size=64'];
/** Nor does a lap's compiled code then depend on how busy the other cores are. */
const LAP_FLAGS = ['--single-threaded'];
/** A world that takes this long is not worth playing many times over just to warm the code. */
const LONG_WORLD_MS = 10_000;
const MIN_LAP_SAMPLES = 3;
/** The gate times steps in slices at least this long, beside which the clock's own cost is small. */
const SLICE_MS = 0.02;

/** Where code happens to lie in memory moves a step's time by this much, and a cold start a whole run's. */
const NOISE_MS = { step: 15e-6, run: 5e-3 };
/** However brief a run is, a slowdown past this fails. */
const COARSEST = 0.15;

const resolutionOf = (stepMs: number, steps: number): number =>
  Math.min(COARSEST, (NOISE_MS.step + NOISE_MS.run / steps) / stepMs);

/** One benchmark at one size, in the course of being measured. */
export class Trial {
  readonly curves: Record<string, Curves> = {};
  readonly notes = new Set<string>();
  private readonly lab: Lab;
  private readonly subject: BenchSubject;
  private readonly bodies: number | undefined;

  constructor(lab: Lab, subject: BenchSubject, bodies: number | undefined) {
    this.lab = lab;
    this.subject = subject;
    this.bodies = bodies;
  }

  allocation(workload: Workload, { reuse, stepMs }: Measurement): Promise<number> {
    const isLong = stepMs.p50 * workload.inputs.length > LONG_WORLD_MS;
    return runInFreshProcess(this.lab.pool, 'measureAllocation', { workload, reuse, isLong }, ALLOCATION_FLAGS);
  }

  async peers({ bundle, peers: names }: Workload, ours: Measurement): Promise<Figures['peers']> {
    const peers: Figures['peers'] = {};
    for (const peer of names) {
      const job = { bundle, id: this.subject.id, bodies: this.bodies ?? 0, peer };
      const { curves, ...measured } = await runInFreshProcess(this.lab.pool, 'measurePeer', job);
      peers[peer] = { ...measured, ratio: measured.stepMs.p50 / ours.stepMs.p50 };
      this.curves[peer] = curves;
    }
    return peers;
  }

  contender(workload: Workload, measured: Measurement, allocatedBytesPerStep: number): Contender {
    const sampling = {
      // The same count on both sides, because code that has run for longer is quicker.
      budgetMs: 0,
      count: Math.max(MIN_LAP_SAMPLES, Math.ceil(measured.samples / 2)),
      slice: Math.min(Math.ceil(SLICE_MS / measured.stepMs.p50), workload.inputs.length),
    };
    const lap = (work: Workload): Promise<Lap> =>
      runInFreshProcess(this.lab.pool, 'timeLap', { workload: work, reuse: measured.reuse, sampling }, LAP_FLAGS);
    return {
      ...{ counters: measured.perStep, allocatedBytesPerStep, engine: THIS_ENGINE },
      resolution: resolutionOf(measured.stepMs.p50, workload.inputs.length - workload.warmUpSteps),
      time: async () => (await lap(workload)).stepMs,
      rivalIn: async ({ project, commit }) => {
        const old = await workloadOf(this.lab, project, this.subject, this.bodies);
        const time = async (): Promise<number> => {
          const { stepMs, checksum, curves } = await lap(old);
          this.curves[short(commit)] = curves;
          if (checksum !== measured.checksum)
            this.notes.add(`${short(commit)} ends on another checksum, so its work may differ.`);
          return stepMs;
        };
        const isSame = isSameWork(old, workload);
        // If the old code throws on today's input, that must not count as a fault of today's.
        if (!isSame) await time();
        return { isSame, time, allocation: () => this.allocation(old, measured) };
      },
    };
  }
}
