import { MAX_REPLAY_STEPS } from '../../engine/replay/replay.ts';
import type { CommandSpec, OptionSpec } from '../api/command.ts';
import type { Verb } from '../lab.ts';
import type { Finding } from '../results/result.ts';

export interface VerbSpec extends CommandSpec {
  /** Pairs of options that make no sense together. */
  conflicts?: [string, string][];
  /** Whether its results are only printed. Those of other verbs are checks, and go into the report. */
  printsOnly?: boolean;
  /** Whether the terminal only counts its passes. */
  terse?: boolean;
  load(): Promise<{ default: Verb<never> } | { withoutProject(cwd: string, args: never): Promise<Finding[]> }>;
}

const flag = (describe: string): OptionSpec => ({ type: 'boolean', describe });
const text = (value: string, describe: string): OptionSpec => ({ type: 'string', value, describe });
const whole = (value: string, describe: string, range: [number, number], byDefault?: number): OptionSpec => ({
  type: 'number',
  value,
  describe,
  range,
  default: byDefault,
});
const seed = (describe: string): OptionSpec => whole('S', describe, [0, 0xffff_ffff], 1);

/** The options of every verb. */
export const COMMON_OPTIONS: Record<string, OptionSpec> = {
  game: text('NAME', 'Keep to one game'),
  json: flag('Print one JSON document, and nothing else, on standard output'),
  workers: whole('N', 'How many checks run at once; by default one for each core', [1, 256]),
  shard: text('I/N', 'Run part I of N, for `lab report --merge` to join'),
};

/** The one table behind the parser, `--help` and docs/lab.md. */
export const VERBS: Record<string, VerbSpec> = {
  list: {
    describe: 'List the games, scenarios, replays, benchmarks and captures',
    positional: '[selectors..]',
    options: { all: flag('List everything, as with no selector') },
    printsOnly: true,
    load: () => import('../project/list.ts'),
  },
  scenario: {
    describe: 'Run scenarios and print what happened',
    positional: '[selectors..]',
    options: {
      all: flag('Run every scenario'),
      watch: flag('Run again whenever a file is saved'),
      open: flag("Play one in the game's page, in your browser"),
      control: flag('Also run each with its subject made inert, and fail it if it still passes'),
    },
    conflicts: [
      ['watch', 'json'],
      ['open', 'watch'],
      ['open', 'control'],
    ],
    load: () => import('../scenario/verb.ts'),
  },
  record: {
    describe: "Record the game's bot, random input or a scenario into replays/",
    positional: '[game]',
    options: {
      name: text('N', "The replay's name; its id is GAME/NAME"),
      seed: seed('The seed of the run'),
      steps: whole('K', 'The most steps to play', [1, MAX_REPLAY_STEPS], 600),
      scenario: text('ID', 'Record this scenario'),
      skill: { ...whole('X', "The bot's skill", [0, 1], 1), fractional: true },
      random: flag('Play random input, even if the game has a bot'),
      setup: text('JSON', "The setup to give to the game's `create`"),
      require: {
        ...text('RULE', 'An outcome that the run must have, such as `result=victory` or `kills>=100`'),
        array: true,
      },
      pause: { ...whole('STEP', 'Pause and resume after this step', [0, MAX_REPLAY_STEPS]), array: true },
    },
    conflicts: [
      ['scenario', 'random'],
      ['scenario', 'setup'],
      ['scenario', 'pause'],
    ],
    load: () => import('../replay/record-verb.ts'),
  },
  replay: {
    describe: 'Verify replays, by id or as files, and explain any that diverge',
    positional: '[selectors..]',
    options: {
      all: flag('Verify every replay in replays/'),
      update: flag('Record the checksums again, and say how each outcome changed'),
      against: text('REF', 'Explain by this commit, and not by the one that last changed the replay'),
      engine: {
        ...text('NAME', 'The JavaScript engine to verify in'),
        choices: ['node', 'chromium', 'firefox'],
        default: 'node',
      },
      restore: flag('Also save and restore at sampled steps, and demand the same future'),
      open: flag("Play one in the game's page, in your browser"),
    },
    conflicts: [
      ['update', 'restore'],
      ['open', 'update'],
      ['open', 'restore'],
    ],
    load: () => import('../replay/verb.ts'),
  },
  bench: {
    describe: 'Run benchmarks, replays or scenarios behind the regression gate',
    positional: '[selectors..]',
    options: {
      all: flag('Run every benchmark, as with no selector'),
      update: flag('Accept the results as the baseline'),
      reason: text('TEXT', 'Why a regression is accepted'),
      against: text('REF', 'Compare time with this commit, and not with the one that last changed the baseline'),
      'no-gate': flag('Measure, and compare with nothing'),
      render: flag("Run in the game's page in Chromium, and measure its frames"),
      bodies: whole('N', 'The size of the benchmarks that take one', [1, 10_000_000]),
    },
    conflicts: [
      ['update', 'no-gate'],
      ['against', 'no-gate'],
    ],
    load: () => import('../bench/verb.ts'),
  },
  visual: {
    describe: "Capture the game's page in Chromium, and compare the pictures with baselines/",
    positional: '[selectors..]',
    options: {
      all: flag('Take every capture, and fail any baseline that has none'),
      update: flag('Accept the pictures as the baselines; with --all, also remove the unused ones'),
    },
    load: () => import('../visual/verb.ts'),
  },
  fuzz: {
    describe: "Play at random against the game's invariants, and shrink a failure to a short replay",
    positional: '[game]',
    options: {
      all: flag('Fuzz every game, as with no game named'),
      runs: whole('N', 'How many runs to play', [1, 1_000_000], 20),
      steps: whole('K', 'The most steps in a run', [1, MAX_REPLAY_STEPS], 2000),
      seed: seed('The seed of the first run; each later run takes the next'),
      setup: text('JSON', "The setup to give to the game's `create`"),
    },
    load: () => import('../fuzz/verb.ts'),
  },
  report: {
    describe: 'Build reports/index.html from the results so far. It fails if any of them did',
    options: {
      open: flag('Open it in the browser'),
      merge: { ...text('DIR', 'Report the results in these folders, and fail if a shard is missing'), array: true },
      junit: text('FILE', 'Also write the results as JUnit XML'),
      markdown: text('FILE', 'Also write a summary for a pull request'),
      against: text('REF', 'List in the summary what was accepted since this commit'),
    },
    printsOnly: true,
    terse: true,
    load: () => import('../report/verb.ts'),
  },
  init: {
    describe: 'Set up a project with a small working example and a CI workflow',
    printsOnly: true,
    load: () => import('../init/verb.ts'),
  },
};
