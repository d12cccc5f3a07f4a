import type { Slot } from '../../core/handle.ts';
import type { Store } from '../../core/store.ts';
import { type Part, part, type Template } from '../../core/template.ts';
import { Body, Motion, teleport } from '../bodies/body.ts';
import { Runner } from '../bodies/runner.ts';
import { OBJECT_IDS } from '../content/content.ts';
import { type LevelObject, OBJECT_TYPES, type ObjectType } from '../level/level.ts';
import type { Platformer } from '../platformer.ts';
import { CameraTarget } from '../run/follow.ts';
import { Patrol } from './patrol.ts';
import { Contact, Touch } from './touch.ts';

/** What each type of object is, and what it does. An inert one has only the first. */
const RECIPES: Record<ObjectType, { is: Part[]; does: Part[] }> = {
  PlayerSpawn: { is: [part(Motion), part(CameraTarget)], does: [part(Runner)] },
  Coin: { is: [], does: [part(Touch, { contact: Contact.collect })] },
  EnemyBasic: { is: [part(Motion, { facing: -1 })], does: [part(Patrol), part(Touch, { contact: Contact.stomp })] },
  Hazard: { is: [], does: [part(Touch, { contact: Contact.kill })] },
  Goal: { is: [], does: [part(Touch, { contact: Contact.finish })] },
};

export function compileObjects(store: Store, inert: string | undefined): Record<ObjectType, Template> {
  const templates = OBJECT_TYPES.map((type) => {
    const { is, does } = RECIPES[type];
    return [type, store.template(OBJECT_IDS[type], [part(Body), ...is, ...(OBJECT_IDS[type] === inert ? [] : does)])];
  });
  return Object.fromEntries(templates);
}

/** The player and enemies have their own size, and stand on the middle of the box's bottom edge. The rest fill it. */
export function spawn(game: Platformer, { type, x, y, width, height }: LevelObject): Slot {
  const { store, body, motion, tuning } = game;
  const slot = store.create(game.templates[type]);
  store.origin.bornAt[slot] = game.world.clock.now;
  if (motion.members.has(slot)) {
    body.halfWidth[slot] = (type === 'PlayerSpawn' ? tuning.playerWidth : tuning.enemyWidth) / 2;
    body.halfHeight[slot] = (type === 'PlayerSpawn' ? tuning.playerHeight : tuning.enemyHeight) / 2;
    teleport(game, slot, x + width / 2, y + height - body.halfHeight[slot]);
  } else {
    body.halfWidth[slot] = (width || tuning.pointSize) / 2;
    body.halfHeight[slot] = (height || tuning.pointSize) / 2;
    teleport(game, slot, x + width / 2, y + height / 2);
  }
  return slot;
}
