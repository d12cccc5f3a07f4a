import { Recorder, writeReplay } from '../../engine/replay/index.ts';
import { LATE_PLAY } from '../../scenarios/arena/benchmarks.ts';
import { arenaGame } from '../arena.ts';

function record(run, header, steps, player) {
  const recorder = new Recorder(run, {
    game: 'arena',
    stepsPerSecond: 120,
    contentHash: arenaGame.contentHash(),
    ...header,
  });
  for (let step = 0; step < steps && !run.isOver(); step++) recorder.step(player());
  return writeReplay(recorder.toReplay());
}

/** The file of a replay of no steps, from a setup. */
export const sceneOf = (setup, seed = 1) => record(arenaGame.create({ seed, setup }), { seed, setup }, 0);

/** The file of a replay in which the bot plays for `seconds`, starting from a snapshot taken after `afterSeconds`. */
export function botReplay(setup, { seconds, afterSeconds = 0, seed = 1 }) {
  const run = arenaGame.create({ seed, setup });
  const bot = arenaGame.bot(run, { seed, skill: 1 });
  for (let step = 0; step < afterSeconds * 120 || run.world.flow.reward; step++) run.step(bot());
  return record(run, { seed, setup, start: afterSeconds ? run.snapshot() : undefined }, seconds * 120, bot);
}

/** The `worst-case` benchmark's fight, at a level so high that no reward interrupts it. */
export const BUSIEST = { ...LATE_PLAY, level: 1000 };
