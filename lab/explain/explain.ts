import type { Mismatch } from '../../engine/replay/playback.ts';
import { MAX_DENSE_STEPS, type Replay, recordedChecksum } from '../../engine/replay/replay.ts';
import { LabError } from '../error.ts';
import { DEEPEN } from '../history/history.ts';
import type { Lab } from '../lab.ts';
import { explainError } from '../load/explain-fault.ts';
import { short } from '../results/words.ts';
import type { VersionComparison } from './tasks.ts';
import { cureLines, type Diagnosis, divergent, fieldLines } from './words.ts';

export interface Divergent {
  file: string;
  replay: Replay;
  mismatch: Mismatch;
  against?: string;
}

/** Code that has diverged may go on to throw, hang or exit. What came before that can still be explained. */
function cutAfter(replay: Replay, step: number): Replay {
  return { ...replay, inputs: replay.inputs.slice(0, step), finalChecksum: recordedChecksum(replay, step) };
}

/** Says how two runs of a replay on today's code differ within `steps`, if they do. */
export async function explainNondeterminism(lab: Lab, replay: Replay, steps: number): Promise<Diagnosis | undefined> {
  const bundle = await lab.project.gameBundle(replay.game);
  const found = await lab.pool.run('compareRepeats', {
    bundle,
    replay,
    lastStep: Math.min(steps, replay.inputs.length),
  });
  if (!found) return undefined;
  const failure = divergent('nondeterministic', 'the game is not deterministic. Two runs differ at', found);
  return { ...failure, details: [...failure.details, ...cureLines(found, bundle.adapter)] };
}

/** Says how a restored run differs from the one that never stopped, if it does. */
export async function explainRestore(lab: Lab, replay: Replay): Promise<Diagnosis | undefined> {
  const found = await lab.pool.run('compareRestores', { bundle: await lab.project.gameBundle(replay.game), replay });
  if (!found) return undefined;
  const failure = divergent('nondeterministic', `a run restored from step ${found.savedStep} differs at`, found);
  return {
    ...failure,
    details: [...failure.details, 'Something that affects the future is missing from snapshot() or restore().'],
  };
}

/** The commit whose code should give the recorded checksums, and what to add if it does not. */
async function recordingCommit(lab: Lab, { file, against }: Divergent): Promise<[commit: string, doubt: string]> {
  if (against !== undefined) return [await lab.history.commitOf(against), ''];
  const change = await lab.history.lastChange(file);
  if (change.kind === 'no-repository')
    throw new LabError('the project is not in a git repository, so there is no commit to compare with.');
  if (change.kind === 'shallow')
    return [change.commit, ` This is a shallow clone, which lacks the commit that recorded it. ${DEEPEN}.`];
  if (change.kind === 'commit' && !change.edited)
    return [change.commit, ' Name the commit that recorded it with --against REF.'];
  const head = await lab.history
    .commitOf('HEAD')
    .catch(() => Promise.reject(new LabError('the repository has no commit yet.')));
  return [head, ' The replay is not committed. Name the commit that recorded it with --against REF.'];
}

function describe({ behaviour, layout }: VersionComparison, commit: string): Diagnosis {
  const properties = layout?.layout.length ? ['These properties came or went:', ...fieldLines(layout.layout)] : [];
  if (behaviour) {
    const found = divergent('changed', 'the behaviour changed at', behaviour);
    return { ...found, details: [...found.details, ...properties] };
  }
  if (layout) {
    const lead = layout.layout.length > 0 ? 'the layout of the state' : 'the way that the checksum is made';
    return {
      ...divergent('layout', '', layout),
      message: `${lead} changed at step ${layout.step}, and the behaviour did not`,
      details: properties,
    };
  }
  throw new LabError(
    `${commit} and today's code both gave the recorded checksums this time. Does a module hold state, despite sharesModules?`,
  );
}

async function compareWithRecording(lab: Lab, subject: Divergent): Promise<Diagnosis> {
  const { replay, mismatch } = subject;
  const [commit, doubt] = await recordingCommit(lab, subject);
  const { project, notes } = await lab.history.checkOut(commit);
  const [old, bundle] = await Promise.all([project.gameBundle(replay.game), lab.project.gameBundle(replay.game)]);
  const compare = (played: Replay): Promise<VersionComparison> =>
    lab.pool.run('compareVersions', { old, bundle, replay: played, mismatchStep: mismatch.step });
  const comparison = await compare(replay).catch(async (error) => {
    const sooner = await compare(cutAfter(replay, mismatch.step));
    return sooner.behaviour ? sooner : Promise.reject(error);
  });
  if (comparison.unfaithfulStep !== undefined) {
    const cause = `commit ${short(commit)} does not give the recorded checksums either (step ${comparison.unfaithfulStep}).`;
    throw new LabError([cause + doubt, ...notes].join('\n'));
  }
  const found = describe(comparison, short(commit));
  return {
    ...found,
    details: [...found.details, `Compared with commit ${short(commit)}, which gives the recorded checksums.`, ...notes],
  };
}

/** Finds out why a replay does not verify. Whatever that runs into, the replay fails with its step. */
export async function explainMismatch(lab: Lab, subject: Divergent): Promise<Diagnosis> {
  const { replay, mismatch } = subject;
  const { step, agreedStep } = mismatch;
  lab.progress(`Explaining ${subject.file}`);
  const unsteady = await explainNondeterminism(lab, replay, Math.max(step, MAX_DENSE_STEPS))
    .catch(() => explainNondeterminism(lab, cutAfter(replay, step), step))
    .catch(() => undefined);
  const found =
    unsteady ??
    (await compareWithRecording(lab, subject).catch((error): Diagnosis => {
      const { message, details } = explainError(error);
      const when = agreedStep === step - 1 ? `at step ${step}` : `between steps ${agreedStep + 1} and ${step}`;
      return {
        status: 'failed',
        message: `the run left the recording ${when}. The field is not known: ${message}`,
        details,
        divergence: { cause: 'changed', step },
      };
    }));
  return { ...found, evidence: { ...found.evidence, stepsPerSecond: replay.stepsPerSecond } };
}
