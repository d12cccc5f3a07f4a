import { component, integer } from '../../core/component.ts';
import { query } from '../../core/query.ts';
import type { Platformer } from '../platformer.ts';
import { SECONDS_PER_STEP } from '../time.ts';

/** Something that the camera may follow. The player's priority is 0. */
export const CameraTarget = component('cameraTarget', { priority: integer() });

const TARGETS = query([CameraTarget]);

function offerTargets({ store, transform, cameraTarget, camera }: Platformer): void {
  const { slots, count } = store.select(TARGETS);
  for (let i = 0; i < count; i++) {
    camera.offer(transform.x[slots[i]], transform.y[slots[i]], cameraTarget.priority[slots[i]]);
  }
}

export function followTargets(game: Platformer): void {
  offerTargets(game);
  game.camera.follow(SECONDS_PER_STEP);
}

export function cutToTargets(game: Platformer): void {
  offerTargets(game);
  game.camera.snap();
}
