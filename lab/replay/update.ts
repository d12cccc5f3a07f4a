import type { Replay } from '../../engine/replay/replay.ts';
import { explainNondeterminism } from '../explain/explain.ts';
import type { Lab } from '../lab.ts';
import type { Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { saveReplay } from './files.ts';
import { type Made, makeReplay, makeScenarioReplay } from './make.ts';
import { outcomeChanges, shortfall, UNMET } from './outcome.ts';

/** The replay as today's code plays it, and the words for how it was made. */
async function remake(lab: Lab, old: Replay): Promise<Made & { how: string; verifies?: boolean }> {
  const { game, seed, setup, start, pauses, inputs, recipe, required } = old;
  const bundle = await lab.project.gameBundle(game);
  const { mismatch, stop, outcome, contentHash } = await lab.pool.run('verify', { bundle, replay: old });
  if (!mismatch && !stop && old.failure === undefined && !shortfall(outcome, required)) {
    return { replay: { ...old, outcome, contentHash }, how: 'the checksums are unchanged', verifies: true };
  }
  const job = { bundle, game, seed, setup, start, pauses };
  if (recipe?.player === 'scenario') {
    return { ...(await makeScenarioReplay(lab, recipe.id, required)), how: `${recipe.id} was played afresh` };
  }
  if (!recipe) {
    return {
      ...(await makeReplay(lab, { ...job, inputs, steps: inputs.length }, required)),
      how: 'recorded again from the same input',
    };
  }
  const made = await makeReplay(lab, { ...job, skill: recipe.skill, steps: recipe.steps }, required);
  const moved = !made.failure && made.replay.seed !== seed;
  return {
    ...made,
    how: `the bot played it afresh${moved ? `, on seed ${made.replay.seed} because ${seed} no longer gives the required outcome` : ''}`,
  };
}

/** Records a replay again on today's code. It writes nothing unless the game is deterministic and the outcome stands. */
export async function updateReplay(lab: Lab, file: string, old: Replay): Promise<Found> {
  const made = await remake(lab, old);
  const unchanged = `${file} was not changed.`;
  const unsteady = made.verifies
    ? undefined
    : await explainNondeterminism(lab, made.failure ? old : made.replay, Infinity);
  if (unsteady) return { ...unsteady, details: [...(unsteady.details ?? []), unchanged] };
  if (made.failure) {
    const advice = `If that is meant, edit "required" in the file, or make a new one with ${commandLine('record', old.game)}.`;
    const isOutcome = made.failure.message.startsWith(UNMET);
    return {
      ...made.failure,
      details: [...(made.failure.details ?? []), isOutcome ? `${unchanged} ${advice}` : unchanged],
    };
  }

  const { replay } = made;
  const { outcome, inputs, finalChecksum: checksum } = replay;
  const changes = outcomeChanges({ steps: old.inputs.length, ...old.outcome }, { steps: inputs.length, ...outcome });
  if (!made.verifies || changes.length > 0 || replay.contentHash !== old.contentHash)
    saveReplay(lab.root, file, replay);
  const message = `${made.how}; ${changes.length > 0 ? changes.join(', ') : 'the outcome is the same'}`;
  return { status: 'passed', message, steps: inputs.length, checksum, outcome };
}
