import { Playback } from '../../engine/replay/playback.ts';
import { type GameBundle, sourceOf } from '../pool/sources.ts';
import type { ReplayJob } from '../replay/tasks.ts';
import { Run } from '../run/run.ts';
import type { Surroundings } from '../run/surroundings.ts';
import { type Inspection, inspect } from './inspect.ts';
import { type Difference, Pair, type Sides, search } from './pair.ts';

const RESTORE_SAMPLES = 16;

export interface Explanation extends Difference {
  inspection: Inspection;
}

/** Starts a run on fresh modules. `ignore` replaces the adapter's. */
export function sideOf(
  { bundle, replay }: ReplayJob,
  surroundings?: () => Surroundings | undefined,
  ignore?: readonly string[],
): () => Promise<Run> {
  return async () => {
    const loaded = await sourceOf(bundle).load(replay.seed, { reuse: false, surroundings: surroundings?.() });
    return Run.start(ignore ? { ...loaded, adapter: { ...loaded.adapter, ignore } } : loaded, replay);
  };
}

export async function explained(sides: Sides, { replay }: ReplayJob, difference: Difference): Promise<Explanation> {
  return { ...difference, inspection: await inspect(sides, replay, difference.step, difference.fields[0]?.entity) };
}

export interface VersionComparison {
  /** The first step in which the old code did not give the recorded checksum either. */
  unfaithfulStep?: number;
  behaviour?: Explanation;
  layout?: Difference;
}

/** Plays a replay on an old commit and on today's code. `mismatchStep` is where today's left the recording. */
export async function compareVersions(
  job: ReplayJob & { old: GameBundle; mismatchStep: number },
): Promise<VersionComparison> {
  const { replay, old, mismatchStep } = job;
  const sides: Sides = [sideOf({ bundle: old, replay }), sideOf(job)];
  const { behaviour, layout, pair } = await search(sides, replay, replay.inputs.length);
  const [recorded] = pair.playbacks;
  while (recorded.steps < mismatchStep && !recorded.mismatch) recorded.step();
  if (recorded.mismatch) return { unfaithfulStep: recorded.mismatch.step };
  return { layout, behaviour: behaviour && (await explained(sides, job, behaviour)) };
}

/** At sampled steps a new run takes over from a snapshot, and must keep in step with the run that never stopped. */
export async function compareRestores({
  bundle,
  replay,
}: ReplayJob): Promise<(Difference & { savedStep: number }) | undefined> {
  const open = (): Promise<Run> => Run.open(sourceOf(bundle), replay);
  const total = replay.inputs.length;
  const spread = Array.from({ length: RESTORE_SAMPLES }, (_, index) =>
    Math.ceil(((index + 0.5) * total) / (RESTORE_SAMPLES + 1)),
  );
  const samples = [...new Set([...spread, ...replay.pauses.slice(0, RESTORE_SAMPLES)])].sort((a, b) => a - b);
  const steady = await open();
  const lead = new Playback(steady, replay);
  while (lead.steps < samples[0]) lead.step();
  for (const [index, savedStep] of samples.entries()) {
    const pair = new Pair([steady, await open()], replay);
    pair.runs[1].takeOver(steady);
    for (const playback of pair.playbacks) playback.steps = savedStep;
    for (; ; pair.step()) {
      if (!pair.agrees()) return { step: pair.steps, savedStep, ...pair.compare() };
      if (pair.steps >= (samples[index + 1] ?? total)) break;
    }
  }
  return undefined;
}
