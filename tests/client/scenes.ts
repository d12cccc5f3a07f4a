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

/** An empty arena, in which nothing interrupts. */
export const EMPTY = { mode: 'sandbox' };

/** A short story: shards to the right give a level, and motes further off then destroy a ship that is nearly dead. */
export const LEVEL_THEN_DEFEAT = {
  mode: 'sandbox',
  health: 0.01,
  spawn: {
    shards: { id: 'drop:shard', at: [7, 0], count: 8, power: 4 },
    swarm: { id: 'enemy:mote', at: [-40, 0], count: 60, within: 5, toughness: 100 },
  },
};

/** A fight that goes on with no reward and no defeat. */
export const FIGHT = {
  startSeconds: 100,
  level: 300,
  invulnerable: true,
  grant: { 'weapon:arc': 3 },
  spawn: { motes: { id: 'enemy:mote', at: [-10, 8], count: 40, within: 6 } },
};
