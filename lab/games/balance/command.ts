import { contentFiles } from '../../../content/files.ts';
import { type BotOptions, createArenaGame, type DIFFICULTIES } from '../../../engine/arena/index.ts';
import { defineCommand, type Finding } from '../../index.ts';
import { deaths, groupBy, items, outcomes, pace, survival, winsIn } from './tables.ts';
import { playTrial, type Trial, type TrialResult } from './trial.ts';

interface Args {
  runs: number;
  seed: number;
  skill: number;
  difficulty: (typeof DIFFICULTIES)[number];
}

/** A way of playing, and what should come of it on normal difficulty. */
interface Style {
  id: string;
  movement: BotOptions['movement'];
  /** Its runs, as a share of `--runs`. */
  share: number;
  judge(runs: readonly TrialResult[], args: Args): { message: string; misses: string[] } & Partial<Finding>;
}

const game = createArenaGame(contentFiles('arena'));
const idsOf = (kind: 'ship' | 'school' | 'weapon' | 'upgrade' | 'adaptation'): string[] =>
  game.book.catalogue.all(kind).map(({ id }) => id);
const byShip = (runs: readonly TrialResult[]): [string, TrialResult[]][] =>
  groupBy(runs, ({ trial }) => trial.setup.ship);

/** With fewer runs than this, a win rate says too little to fail on. */
const RUNS_TO_JUDGE = 64;

function judgeGoodPlay(runs: readonly TrialResult[], { skill }: Args): ReturnType<Style['judge']> {
  const schools = groupBy(runs, ({ trial }) => trial.bot.school ?? '');
  const share = winsIn(runs) / runs.length;
  const winless = [...byShip(runs), ...schools].filter(([, group]) => winsIn(group) === 0);
  const misses = winless.map(([id]) => `${id} never won.`);
  if (share < 0.3 || share > 0.6) misses.push('The good bot should win 30 to 60% of its runs.');
  const isJudged = skill === 1 && runs.length >= RUNS_TO_JUDGE;
  return {
    message: `bot play won ${winsIn(runs)} of ${runs.length} runs${isJudged ? '' : ` (judged at skill 1, from ${RUNS_TO_JUDGE} runs)`}`,
    misses: isJudged ? misses : [],
    tables: [
      outcomes('By ship', [['all', [...runs]], ...byShip(runs)]),
      outcomes('By the school that the bot favours most', schools),
      pace(runs),
      deaths(runs),
      items('Weapons', idsOf('weapon'), runs),
      items('Upgrades', idsOf('upgrade'), runs),
      items('Adaptations', idsOf('adaptation'), runs),
    ],
    evidence: { charts: [survival('Survival by ship', byShip(runs)), survival('Survival by school', schools)] },
  };
}

const plain = (runs: readonly TrialResult[]): Partial<Finding> => ({
  tables: [outcomes('By ship', byShip(runs))],
  evidence: { charts: [survival('Survival by ship', byShip(runs))] },
});

const STYLES: Style[] = [
  {
    id: 'balance/still',
    movement: 'still',
    share: 0.5,
    judge(runs) {
      const early = runs.filter(({ won, seconds }) => !won && seconds <= 180).length;
      const misses = early < 0.9 * runs.length ? ['It should die within three minutes on nine seeds in ten.'] : [];
      const message = `a bot that never moves died within three minutes in ${early} of ${runs.length} runs`;
      return { message, misses, ...plain(runs) };
    },
  },
  {
    id: 'balance/circle',
    movement: 'circle',
    share: 0.25,
    judge: (runs) => ({
      message: `a bot that only circles won ${winsIn(runs)} of ${runs.length} runs`,
      misses: winsIn(runs) > 0 ? ['It should never win.'] : [],
      ...plain(runs),
    }),
  },
  { id: 'balance/good', movement: 'dodge', share: 1, judge: judgeGoodPlay },
];

/** Goes through every ship with every school in turn. */
function trialsOf({ movement, share }: Style, { runs, seed, skill, difficulty }: Args): Trial[] {
  const [ships, schools] = [idsOf('ship'), idsOf('school')];
  return Array.from({ length: Math.ceil(runs * share) }, (_, index) => {
    const school = schools[Math.floor(index / ships.length) % schools.length];
    return {
      setup: { ship: ships[index % ships.length], difficulty },
      bot: { seed: seed + index, skill, movement, school },
    };
  });
}

export const play = (trial: Trial, beat: () => void): TrialResult => playTrial(game, trial, beat);

export default defineCommand<Args>(async (args, lab) => {
  const findings: Finding[] = [];
  for (const style of lab.shard(STYLES)) {
    const jobs = await lab.map<Trial, TrialResult>('play', trialsOf(style, args));
    const runs = jobs.flatMap((job) => (job.ok ? [job.value] : []));
    const { misses, ...found } = style.judge(runs, args);
    const crashes = jobs.flatMap((job) => (job.ok ? [] : [job.message]));
    const details = [...crashes, ...(args.difficulty === 'normal' ? misses : [])];
    findings.push({ id: style.id, game: 'arena', status: details.length > 0 ? 'failed' : 'passed', ...found, details });
  }
  return findings;
});
