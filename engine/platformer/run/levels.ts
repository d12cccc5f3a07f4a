import { NO_SLOT } from '../../core/handle.ts';
import { PlatformerEvent } from '../event-types.ts';
import type { LevelObject } from '../level/level.ts';
import { spawn } from '../objects/spawn.ts';
import type { Platformer } from '../platformer.ts';
import { cutToTargets } from './follow.ts';

/** Puts every object of the current level back where it starts. */
export function startLevel(game: Platformer): void {
  const { store, progress, world } = game;
  for (const slot of store.living()) store.remove(slot);
  store.commitRemovals();
  game.enterCourse();
  const { id = '', level } = game.course;
  // Made first in an empty store, the player always has the first slot.
  spawn(game, level.objects.find(({ type }) => type === 'PlayerSpawn') as LevelObject);
  for (const object of level.objects) if (object.type !== 'PlayerSpawn') spawn(game, object);
  progress.levelCoins = 0;
  progress.attemptSteps = 0;
  progress.dead = false;
  cutToTargets(game);
  world.events.emit(PlatformerEvent.levelStarted, game.player, NO_SLOT, store.names.of(id));
}

/** The clock runs while the player has control, through deaths too. */
export function countTime({ progress, playing }: Platformer): void {
  if (!playing) return;
  progress.steps++;
  progress.levelSteps++;
  progress.attemptSteps++;
}

/** The one point in a step where entities come and go. */
export function commit(game: Platformer): void {
  const { progress, store } = game;
  const { flow } = game.world;
  store.commitRemovals();
  if (progress.dead) startLevel(game);
  if (flow.record.phase !== 'transition' || flow.record.transitionSteps > 1) return;
  if (progress.level === game.courses.length - 1) {
    flow.win();
    return;
  }
  progress.level++;
  progress.levelSteps = 0;
  progress.bankedCoins += progress.levelCoins;
  startLevel(game);
}
