import { parseSetup } from '../cli/setup-option.ts';
import type { Lab } from '../lab.ts';
import { explainError, explainStop } from '../load/explain-fault.ts';
import type { GameBundle } from '../pool/sources.ts';
import { select } from '../project/select.ts';
import { leaveReplay } from '../replay/files.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { plural } from '../results/words.ts';
import { faultOf } from '../run/fault.ts';
import type { Played, Stop } from '../run/play.ts';
import type { FuzzJob } from './tasks.ts';

interface FuzzArgs {
  game?: string;
  runs: number;
  steps: number;
  seed: number;
  setup?: string;
}

async function shrunk(lab: Lab, bundle: GameBundle, found: Played): Promise<Found> {
  const { game, seed, inputs, stepsPerSecond } = found.replay;
  lab.progress(`Shrinking a failure of ${plural(inputs.length, 'step')}`);
  // A shorter run may hang, or a game that is not deterministic may not fail again. Then the first run has to do.
  const shorter = await lab.pool
    .run('shrinkFailure', { bundle, replay: found.replay, stop: found.stop as Stop })
    .catch(() => undefined);
  const { replay, stop } = shorter?.stop ? shorter : found;
  const explained = explainStop(stop as Stop);
  const file = leaveReplay(lab.root, `fuzz ${game} ${seed}`, replay);
  const story = `Found on seed ${seed} after ${plural(inputs.length, 'step')}, and ${shorter?.stop ? `shrunk to ${replay.inputs.length}` : 'could not be shrunk'}: ${file}`;
  return {
    ...{ status: 'failed', ...explained, invariant: stop?.invariant ?? stop?.fault?.message, file },
    ...{ details: [...explained.details, story], reproduce: commandLine('replay', file) },
    evidence: { stepsPerSecond, frames: shorter?.frames },
  };
}

/** A run that took its thread with it. It is not shrunk, because each attempt might hang. */
async function halted(lab: Lab, job: FuzzJob, error: unknown): Promise<Found> {
  const { game, seed, setup } = job;
  const { step: steps, message: failure } = faultOf(error);
  const found: Found = { status: 'failed', ...explainError(error), invariant: failure, steps };
  if (!steps) {
    const given = setup === undefined ? [] : ['--setup', JSON.stringify(setup)];
    return {
      ...found,
      reproduce: commandLine('fuzz', game, '--runs', 1, '--steps', job.steps, '--seed', seed, ...given),
    };
  }
  const replay = await lab.pool.run('recoverRun', { ...job, steps, failure });
  const file = leaveReplay(lab.root, `fuzz ${game} ${seed}`, replay);
  return { ...found, file, reproduce: commandLine('replay', file) };
}

async function fuzzGame(lab: Lab, game: string, args: FuzzArgs): Promise<Found> {
  const [bundle, setup] = [await lab.project.gameBundle(game), parseSetup(args.setup)];
  let total = 0;
  // Runs start in order, and all that have started finish, so the first failure is the same for any number of workers.
  let hasFailed = false;
  const seeds = Array.from({ length: args.runs }, (_, run) => (args.seed + run) >>> 0);
  const reports = await lab.each(seeds, async (seed): Promise<(() => Promise<Found>) | undefined> => {
    if (hasFailed) return undefined;
    const job = { bundle, game, seed, setup, steps: args.steps };
    try {
      const { steps, failed } = await lab.pool.run('fuzzRun', job);
      total += steps;
      hasFailed ||= failed !== undefined;
      return failed && (() => shrunk(lab, bundle, failed));
    } catch (error) {
      hasFailed = true;
      return () => halted(lab, job, error);
    }
  });
  const message = `${plural(args.runs, 'run')} and ${plural(total, 'step')} with no throw and no broken invariant`;
  return reports.find(Boolean)?.() ?? { status: 'passed', message, steps: total };
}

export default async function fuzz(lab: Lab, args: FuzzArgs): Promise<Finding[]> {
  const games = select(
    lab.project.games.map((game) => ({ id: game, game })),
    { all: true, game: args.game },
    'game',
  );
  const findings: Finding[] = [];
  for (const subject of lab.shard(games)) {
    findings.push(
      await lab.check({ ...subject, reproduce: commandLine('fuzz', subject.game) }, () =>
        fuzzGame(lab, subject.game, args),
      ),
    );
  }
  return findings;
}
