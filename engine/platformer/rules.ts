import type { RunOptions } from '../core/game.ts';
import type { Phase } from '../core/schedule.ts';
import { type Rules, Simulation } from '../core/simulation.ts';
import { applyGravity, moveBodies, rememberPlaces } from './bodies/body.ts';
import { jump, run } from './bodies/runner.ts';
import type { PlatformerContent } from './content/content.ts';
import { patrol } from './objects/patrol.ts';
import { removeFallen, touchObjects } from './objects/touch.ts';
import { Platformer } from './platformer.ts';
import { obeyCommand } from './run/commands.ts';
import { followTargets } from './run/follow.ts';
import { INVARIANTS } from './run/invariants.ts';
import { commit, countTime, startLevel } from './run/levels.ts';
import { reportOf } from './run/report.ts';
import type { PlatformerSetup } from './run/setup.ts';
import { sketch } from './run/sketch.ts';

export type PlatformerRun = Simulation<Platformer>;

export const SCHEDULE: readonly Phase<Platformer>[] = [
  { name: 'input', systems: { rememberPlaces, obeyCommand, countTime, run, jump, patrol } },
  { name: 'physics', systems: { applyGravity } },
  { name: 'collision', systems: { moveBodies, touchObjects, removeFallen, commit } },
  { name: 'camera', systems: { followTargets } },
];

const RULES: Rules<Platformer> = {
  schedule: SCHEDULE,
  invariants: INVARIANTS,
  outcome: reportOf,
  sketch,
  counters: ({ work }) => work,
  restored: (game) => game.enterCourse(),
};

export function startRun(content: PlatformerContent, options: RunOptions<PlatformerSetup>): PlatformerRun {
  const game = new Platformer(content, options);
  startLevel(game);
  return new Simulation(game, RULES);
}
