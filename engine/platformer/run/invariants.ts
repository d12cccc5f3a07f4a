import type { Slot } from '../../core/handle.ts';
import { SKIN } from '../../space/tiles.ts';
import { boxOf, MOVERS } from '../bodies/body.ts';
import { hasFallen } from '../objects/touch.ts';
import type { Platformer } from '../platformer.ts';
import { coinsIn } from './report.ts';

const everyMover =
  (holds: (game: Platformer, slot: Slot) => boolean) =>
  (game: Platformer): boolean => {
    const { slots, count } = game.store.select(MOVERS);
    for (let i = 0; i < count; i++) if (!holds(game, slots[i])) return false;
    return true;
  };

export const INVARIANTS: Record<string, (game: Platformer) => boolean> = {
  'the player is alive between steps': ({ motion, player, progress }) => motion.members.has(player) && !progress.dead,
  'no body moves into a solid tile': everyMover((game, slot) => {
    const box = boxOf(game, slot);
    if (!game.tiles.overlaps(box)) return true;
    box.x = game.transform.previousX[slot];
    box.y = game.transform.previousY[slot];
    return game.tiles.overlaps(box);
  }),
  'a body on the ground has a tile under it': everyMover((game, slot) => {
    const box = boxOf(game, slot);
    box.y += 2 * SKIN;
    return !game.motion.ground[slot] || game.tiles.overlaps(box);
  }),
  'no body passes its top speed': everyMover(
    ({ motion, tuning }, slot) =>
      Math.abs(motion.vx[slot]) <= Math.max(tuning.runSpeed, tuning.enemySpeed) &&
      motion.vy[slot] <= tuning.fallSpeed &&
      motion.vy[slot] >= -Math.max(tuning.jumpSpeed, tuning.bounceSpeed),
  ),
  'a fall out of the level ends at once': (game) =>
    game.progress.splits.length > game.progress.level || !hasFallen(game, game.player),
  'no coin is collected twice': ({ progress, course }) =>
    progress.assisted || progress.levelCoins <= coinsIn(course.level),
};
