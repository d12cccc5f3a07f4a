import { parseSetup } from '../cli/setup-option.ts';
import { LabError } from '../error.ts';
import { explainNondeterminism } from '../explain/explain.ts';
import type { Lab } from '../lab.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { plural } from '../results/words.ts';
import { selectScenarios } from '../scenario/verb.ts';
import { REPLAY_SUFFIX, saveReplay } from './files.ts';
import { type Made, makeReplay, makeScenarioReplay } from './make.ts';
import { outcomeText, parseRequired } from './outcome.ts';

interface RecordArgs {
  game?: string;
  name?: string;
  seed: number;
  steps: number;
  skill: number;
  scenario?: string;
  random?: boolean;
  setup?: string;
  require?: string[];
  pause?: number[];
}

const NAME = /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_ .+-]{0,98}[\p{L}\p{M}\p{N}_+-])?$/u;
/** The steps that are played again to see whether a new recording can be trusted. */
const REPEATED_STEPS = 2000;

const STILL = 'The state never changed, so this replay checks next to nothing. Does state() hold what step() changes?';

async function keep(lab: Lab, file: string, made: Made): Promise<Found> {
  if (made.failure) return { ...made.failure, details: [...(made.failure.details ?? []), `${file} was not written.`] };
  const { replay } = made;
  const { outcome, seed, finalChecksum: checksum, inputs } = replay;
  // Even unasked, a replay holds on to how its run ended, so that no update turns a victory into a defeat.
  replay.required ??= 'result' in outcome ? { result: outcome.result } : undefined;
  saveReplay(lab.root, file, replay);
  const unsteady = await explainNondeterminism(lab, replay, REPEATED_STEPS);
  const warning = unsteady && `. It will not verify: ${unsteady.message}`;
  const summary = [`${plural(inputs.length, 'step')} on seed ${seed}`, outcomeText(outcome)].filter(Boolean).join(': ');
  return {
    status: 'passed',
    message: `${file}, ${summary}${warning ?? ''}`,
    details: unsteady?.details ?? (inputs.length > 1 && new Set(replay.checksums).size === 1 ? [STILL] : undefined),
    file,
    steps: inputs.length,
    checksum,
    outcome,
  };
}

export default async function record(lab: Lab, args: RecordArgs): Promise<Finding[]> {
  const { games } = lab.project;
  const scenarios =
    args.scenario === undefined ? [] : await selectScenarios(lab, { selectors: [args.scenario], game: args.game });
  if (scenarios.length > 1)
    throw new LabError(`--scenario takes one scenario, and "${args.scenario}" matches ${scenarios.length}.`);
  const [scenario] = scenarios;
  const game = scenario?.game ?? args.game ?? (games.length === 1 ? games[0] : undefined);
  if (game === undefined) throw new LabError(`Name the game to record: ${games.join(', ')}.`);
  const name =
    args.name ?? (scenario ? scenario.id.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-/, '') : `seed-${args.seed}`);
  if (!NAME.test(name))
    throw new LabError(`"${name}" cannot name a replay. Use up to 100 letters, digits, spaces, "_", "." and "-".`);

  const [required, setup] = [args.require && parseRequired(args.require), parseSetup(args.setup)];
  const { seed, steps, pause: pauses } = args;
  const make = async (): Promise<Made> => {
    if (scenario) return makeScenarioReplay(lab, scenario.id, required);
    const skill = args.random ? undefined : args.skill;
    return makeReplay(
      lab,
      { bundle: await lab.project.gameBundle(game), game, seed, setup, steps, pauses, skill },
      required,
    );
  };
  const how = scenario
    ? ['--scenario', scenario.id]
    : [
        '--seed',
        seed,
        '--steps',
        steps,
        ...(args.random ? ['--random'] : ['--skill', args.skill]),
        ...(args.setup ? ['--setup', args.setup] : []),
      ];
  const rules = args.require?.flatMap((rule) => ['--require', rule]) ?? [];
  const pausing = pauses?.flatMap((step) => ['--pause', step]) ?? [];
  const subject = {
    id: `${game}/${name}`,
    game,
    reproduce: commandLine('record', game, '--name', name, ...how, ...pausing, ...rules),
  };
  return lab.each(lab.shard([subject]), () =>
    lab.check(subject, async () => keep(lab, `replays/${subject.id}${REPLAY_SUFFIX}`, await make())),
  );
}
