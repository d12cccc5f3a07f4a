import { type ContentFiles, loadContent } from '../content/load.ts';
import type { GameDefinition, RunOptions } from '../core/game.ts';
import { hashData } from '../core/hash.ts';
import { IDLE_INPUT, randomStepInput, type StepInput } from '../core/input.ts';
import { type Rules, Simulation } from '../core/simulation.ts';
import type { WorldState } from '../core/world.ts';
import { type Arena, createArena } from './arena.ts';
import { createBot } from './bot/bot.ts';
import { type ArenaCatalogue, arenaFormat } from './content/format.ts';
import { Rulebook } from './content/rulebook.ts';
import { INVARIANTS } from './invariants.ts';
import { open } from './opening.ts';
import { SCHEDULE } from './schedule.ts';
import { type ArenaSetup, parseSetup } from './setup.ts';
import { compileLoadout } from './ship/build.ts';
import { sketchArena } from './sketch.ts';
import { SECONDS_PER_STEP, STEPS_PER_SECOND } from './time.ts';

export type ArenaRun = Simulation<Arena>;

const RULES: Rules<Arena> = {
  schedule: SCHEDULE,
  invariants: INVARIANTS,
  sketch: sketchArena,
  outcome: ({ clock, director, progress, run }) => ({
    seconds: Math.round(clock.now * SECONDS_PER_STEP * 10) / 10,
    epoch: director.epoch,
    level: progress.level,
    kills: run.kills,
    score: run.score,
    peakEnemies: run.peakEnemies,
    ...(run.killedBy && { killedBy: run.killedBy }),
  }),
  counters: ({ work, index }) => ({ ...work, candidates: index.grid.candidates }),
  restored(arena) {
    arena.index.isStale = true;
    compileLoadout(arena);
  },
};

export interface ArenaGame extends GameDefinition<StepInput, WorldState, ArenaSetup, ArenaRun> {
  readonly book: Rulebook;
  create(options: RunOptions<ArenaSetup>): ArenaRun;
  contentHash(): string;
}

const WORDING = new Set(['name', 'description', 'look']);

/** A digest of what the rules read. Redrawing a shape or rewording a card does not change it. */
function hashRules({ definitions }: ArenaCatalogue): string {
  const rules = definitions
    .filter((definition) => !('strokes' in definition || 'phrases' in definition))
    .map((definition) => Object.fromEntries(Object.entries(definition).filter(([key]) => !WORDING.has(key))));
  return (hashData(rules) >>> 0).toString(16).padStart(8, '0');
}

/** The arena, under some content. It throws a ContentError that lists every problem if the content is not valid. */
export function createArenaGame(files: ContentFiles): ArenaGame {
  return arenaGameOf(loadContent(files, arenaFormat));
}

/** The game, from content that has been checked. */
export function arenaGameOf(catalogue: ArenaCatalogue): ArenaGame {
  const book = new Rulebook(catalogue);
  return {
    book,
    stepsPerSecond: STEPS_PER_SECOND,
    idleInput: IDLE_INPUT,
    randomInput: randomStepInput,
    contentHash: () => hashRules(catalogue),
    bot: (run, options) => createBot(run.context, options),
    create({ seed, setup, inert }) {
      const arena = createArena(inert ? new Rulebook(catalogue, inert) : book, seed, parseSetup(setup));
      open(arena);
      return new Simulation(arena, RULES);
    },
  };
}
