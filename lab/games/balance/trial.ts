import {
  type ArenaGame,
  type ArenaSetup,
  type BotOptions,
  cardOf,
  createBot,
  emptyStatistics,
  gatherStatistics,
  type RunStatistics,
  STEPS_PER_SECOND,
} from '../../../engine/arena/index.ts';

export interface Trial {
  setup: ArenaSetup & { ship: string };
  bot: BotOptions;
}

export interface TrialResult {
  trial: Trial;
  won: boolean;
  seconds: number;
  level: number;
  peakEnemies: number;
  killedBy: string | undefined;
  dealt: Record<string, number>;
  /** How often each item was on a card, and how often it was taken. */
  offered: Record<string, number>;
  taken: Record<string, number>;
  /** When each of these first happened, in seconds. */
  firsts: { level?: number; fusion?: number; capstone?: number };
  /** How long each boss that died had lived, in seconds. */
  bossSeconds: number[];
}

/** A run that lasts this long has stalled. */
const MOST_SECONDS = 30 * 60;
const CHECK_EVERY_STEPS = 60;

function paceOf(game: ArenaGame, { milestones }: RunStatistics): Pick<TrialResult, 'firsts' | 'bossSeconds'> {
  const gains = milestones.filter(({ type }) => type === 'gained');
  const first = (kind: string): number | undefined =>
    gains.find(({ id }) => cardOf(game.book, id, 1).kind === kind)?.seconds;
  const summons = milestones.filter(({ type, id }) => type === 'warned' && id.startsWith('boss:'));
  const clears = milestones.filter(({ type }) => type === 'epochCleared');
  return {
    firsts: { level: gains[0]?.seconds, fusion: first('fusion'), capstone: first('capstone') },
    bossSeconds: clears.map(({ seconds }, index) => seconds - summons[index].seconds),
  };
}

/** Lets a bot play one run to its end. It throws if the run stalls, breaks an invariant or holds a NaN. */
export function playTrial(game: ArenaGame, trial: Trial, beat: () => void = () => {}): TrialResult {
  const run = game.create({ seed: trial.bot.seed, setup: trial.setup });
  const arena = run.context;
  const bot = createBot(arena, trial.bot);
  const statistics = emptyStatistics();
  const offered: Record<string, number> = {};
  const taken: Record<string, number> = {};
  for (let step = 1; !run.isOver(); step++) {
    const input = bot();
    const { choice } = input;
    for (const [index, id] of choice ? arena.offers.items.entries() : []) {
      offered[id] = (offered[id] ?? 0) + 1;
      if (choice?.action === 'take' && choice.index === index) taken[id] = (taken[id] ?? 0) + 1;
    }
    run.step(input);
    gatherStatistics(statistics, arena);
    if (step % CHECK_EVERY_STEPS !== 0) continue;
    beat();
    run.checksum();
    const broken = step > MOST_SECONDS * STEPS_PER_SECOND ? 'a run ends' : run.brokenInvariant();
    if (broken) throw new Error(`Seed ${trial.bot.seed} broke "${broken}" by step ${step}`);
  }
  return {
    trial,
    won: run.outcome().result === 'victory',
    seconds: arena.clock.now / STEPS_PER_SECOND,
    level: arena.progress.level,
    peakEnemies: arena.run.peakEnemies,
    killedBy: arena.run.killedBy || undefined,
    dealt: statistics.dealt,
    offered,
    taken,
    ...paceOf(game, statistics),
  };
}
