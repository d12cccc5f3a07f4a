import type { Lab } from '../lab.ts';
import { explainStop } from '../load/explain-fault.ts';
import type { Entry } from '../project/catalogue.ts';
import { type Selection, select } from '../project/select.ts';
import { leaveReplay } from '../replay/files.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { plural } from '../results/words.ts';
import type { ScenarioRun } from './task.ts';
import { eventLines } from './timeline.ts';

/** The scenarios that a command names. If it names none that is known, a file that cannot be read may be why. */
export async function selectScenarios(lab: Lab, selection: Selection): Promise<Entry[]> {
  const { entries, problems } = await lab.catalogue();
  try {
    return select(
      entries.filter(({ kind }) => kind === 'scenario'),
      selection,
      'scenario',
    );
  } catch (error) {
    const [problem] = problems;
    if (problem) (error as Error).message += ['', problem.message, ...(problem.details ?? [])].join('\n');
    throw error;
  }
}

/** Plays a scenario. Those that are run `together` share one bundle. */
export async function runScenario(
  lab: Pick<Lab, 'pool' | 'project'>,
  entry: Entry,
  together = [entry],
  inert?: string,
): Promise<ScenarioRun> {
  const { id, game } = entry;
  const files = new Set(together.filter((other) => other.game === game).map(({ file }) => file));
  return lab.pool.run('playScenario', { bundle: await lab.project.gameBundle(game, [...files]), game, id, inert });
}

/** Why a run of a scenario failed, if it did. */
export function failureOf({ stop, expectations, missedCaptures }: ScenarioRun): Omit<Found, 'status'> | undefined {
  if (stop) return explainStop(stop);
  const failed = expectations.filter(({ status }) => status === 'failed');
  if (failed.length === 0) {
    return missedCaptures.length > 0
      ? { message: `the moment of the capture "${missedCaptures[0]}" never came` }
      : undefined;
  }
  const details = failed.flatMap(({ description, expected, actual }, index) => [
    ...(index > 0 ? [`Also failed: ${description}`] : []),
    ...[`  expected: ${expected ?? 'it holds'}`, `  actual:   ${actual ?? 'it did not'}`],
  ]);
  return { message: `step ${failed[0].step}: ${failed[0].description}`, details };
}

function describe(lab: Lab, id: string, played: ScenarioRun): Found {
  const { replay, evidence, expectations } = played;
  const { stepsPerSecond, outcome, finalChecksum: checksum } = replay;
  const facts = { steps: replay.inputs.length, checksum, outcome, evidence };
  const failure = failureOf(played);
  if (!failure) {
    const held = expectations.map(({ description }) => `held: ${description}`);
    const message = `${plural(held.length, 'expectation')} held for ${plural(facts.steps, 'step')}`;
    return {
      status: 'passed',
      message,
      details: [...eventLines(played.firstEvents, stepsPerSecond), ...held],
      ...facts,
    };
  }
  const file = leaveReplay(lab.root, `scenario ${id}`, replay);
  const events =
    played.lastEvents.length > 0
      ? ['The events that led there:', ...eventLines(played.lastEvents, stepsPerSecond)]
      : [];
  return {
    status: 'failed',
    ...facts,
    ...failure,
    file,
    details: [...(failure.details ?? []), ...events, `Replay: ${file}`],
  };
}

function describeControl(subject: string, { stop, expectations }: ScenarioRun): Found {
  const failed = expectations.find(({ status }) => status === 'failed');
  if (failed)
    return { status: 'passed', message: `fails with ${subject} inert, in step ${failed.step}: ${failed.description}` };
  if (stop) {
    const explained = explainStop(stop);
    return { status: 'failed', ...explained, message: `with ${subject} inert, the run ${explained.message}` };
  }
  const advice = `Expect something that only ${subject} causes. The game's create() gets it as \`inert\`, and must switch it off.`;
  return {
    status: 'failed',
    message: `still passes with ${subject} inert, so it proves nothing about it`,
    details: [advice],
  };
}

/** One scenario's result. With `control` it passes only if it also fails without its subject. */
export function checkScenario(lab: Lab, entry: Entry, together: Entry[], control = false): Promise<Finding> {
  const { id, game, file, subject } = entry;
  const variant = control ? 'control' : undefined;
  return lab.check(
    { id, game, file, variant, reproduce: commandLine('scenario', id, control && '--control') },
    async () => {
      const found = describe(lab, id, await runScenario(lab, entry, together));
      if (!control || found.status === 'failed') return found;
      return { ...found, ...describeControl(subject, await runScenario(lab, entry, together, subject)) };
    },
  );
}

export default async function scenario(
  lab: Lab,
  args: Selection & { control?: boolean; open?: boolean },
): Promise<Finding[]> {
  const entries = lab.shard(await selectScenarios(lab, args));
  if (args.open) {
    const { openOne } = await import('../browser/open.ts');
    return openOne(lab, entries, async (entry) => (await runScenario(lab, entry)).replay);
  }
  const findings = await lab.each(entries, (entry) => checkScenario(lab, entry, entries, args.control));
  return [...findings, ...lab.shard((await lab.catalogue()).problems)];
}
