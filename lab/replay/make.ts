import type { Outcome } from '../../engine/core/game.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Lab } from '../lab.ts';
import { explainStop } from '../load/explain-fault.ts';
import type { Finding, Found } from '../results/result.ts';
import { failureOf, runScenario, selectScenarios } from '../scenario/verb.ts';
import { leaveReplay } from './files.ts';
import { shortfall } from './outcome.ts';
import type { RecordJob } from './tasks.ts';

/** How many seeds a player gets in which to reach a required outcome. */
const MAX_SEEDS = 20;

/** A replay that is fit to keep, or why there is none. */
export type Made = { replay: Replay; failure?: undefined } | { failure: Found };

const refused = (found: Omit<Finding, 'id' | 'status'>): Made => ({ failure: { status: 'failed', ...found } });

function requiring(replay: Replay, required: Outcome | undefined): Made {
  const unmet = shortfall(replay.outcome, required);
  return unmet ? refused({ message: unmet }) : { replay: { ...replay, required } };
}

/** Records a run. If it lacks the required outcome, and its input was not given, later seeds are tried. */
export async function makeReplay(lab: Lab, job: RecordJob, required?: Outcome): Promise<Made> {
  const seeds = job.inputs || !required ? 1 : MAX_SEEDS;
  let first: Made | undefined;
  for (let later = 0; later < seeds; later++) {
    const seed = (job.seed + later) >>> 0;
    if (later > 0) lab.progress(`Playing ${job.game} on seed ${seed}`);
    const { replay, stop } = await lab.pool.run('record', { ...job, seed });
    if (stop) {
      const { details, ...explained } = explainStop(stop);
      const file = leaveReplay(lab.root, `record ${job.game} ${seed}`, replay);
      return refused({ ...explained, file, details: [...details, `Replay: ${file}`] });
    }
    const made = requiring(replay, required);
    if (!made.failure) return made;
    first ??= made;
  }
  if (seeds > 1 && first?.failure) first.failure.details = [`None of the ${seeds} seeds from ${job.seed} on gave it.`];
  return first as Made;
}

export async function makeScenarioReplay(lab: Lab, id: string, required?: Outcome): Promise<Made> {
  const [entry] = await selectScenarios(lab, { selectors: [id] });
  const played = await runScenario(lab, entry);
  const failure = failureOf(played);
  if (failure) return refused({ ...failure, message: `the scenario ${entry.id} fails: ${failure.message}` });
  return requiring({ ...played.replay, recipe: { player: 'scenario', id: entry.id } }, required);
}
