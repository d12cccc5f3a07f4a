import { component } from '../../core/component.ts';
import { query } from '../../core/query.ts';
import { Motion } from '../bodies/body.ts';
import { PlatformerEvent } from '../event-types.ts';
import type { Platformer } from '../platformer.ts';
import { SECONDS_PER_STEP } from '../time.ts';

/** Walks the way it faces, and turns at walls and ledges. */
export const Patrol = component('patrol', {}, [Motion]);

const PATROLS = query([Patrol]);

export function patrol({ store, transform, body, motion, tiles, tuning, world }: Platformer): void {
  const { slots, count } = store.select(PATROLS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    motion.vx[slot] = 0;
    if (!motion.ground[slot]) continue;
    const facing = motion.facing[slot];
    const toe = transform.x[slot] + facing * (body.halfWidth[slot] + tuning.enemySpeed * SECONDS_PER_STEP);
    const floor = Math.round((transform.y[slot] + body.halfHeight[slot]) / tiles.tileHeight) | 0;
    if (motion.wall[slot] === facing || !tiles.isSolid(Math.floor(toe / tiles.tileWidth) | 0, floor)) {
      motion.facing[slot] = -facing;
      world.events.emit(PlatformerEvent.turned, slot);
    } else {
      motion.vx[slot] = facing * tuning.enemySpeed;
    }
  }
}
