import { component, oneOf } from '../../core/component.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { options } from '../../core/names.ts';
import { query } from '../../core/query.ts';
import { Body, MOVERS } from '../bodies/body.ts';
import { launch } from '../bodies/runner.ts';
import { PlatformerEvent } from '../event-types.ts';
import type { Platformer } from '../platformer.ts';
import { CameraTarget } from '../run/follow.ts';
import { stepsIn } from '../time.ts';

/** What meeting the player does. Something that can be stomped kills unless it is met from above. */
export const Contact = options('none', 'collect', 'stomp', 'kill', 'finish');

export const Touch = component('touch', { contact: oneOf(Contact) }, [Body]);

export const TOUCHABLE = query([Touch]);

/** What an entity does to the player where they both are now. */
export function contactWith({ player, transform, body, touch, tuning }: Platformer, slot: Slot): number {
  const contact = touch.contact[slot];
  const mercy = contact === Contact.kill ? tuning.hazardMercy : 0;
  const reachX = body.halfWidth[player] + Math.max(0, body.halfWidth[slot] - mercy);
  if (Math.abs(transform.x[player] - transform.x[slot]) >= reachX) return Contact.none;
  const reachY = body.halfHeight[player] + Math.max(0, body.halfHeight[slot] - mercy);
  if (Math.abs(transform.y[player] - transform.y[slot]) >= reachY) return Contact.none;
  if (contact !== Contact.stomp) return contact;
  const feetWereAbove = transform.previousY[player] + body.halfHeight[player] <= transform.previousY[slot];
  return feetWereAbove ? Contact.stomp : Contact.kill;
}

export function hasFallen({ transform, body, area }: Platformer, slot: Slot): boolean {
  return transform.y[slot] - body.halfHeight[slot] > area.maxY;
}

function finishLevel(game: Platformer, goal: Slot): void {
  const { progress, world } = game;
  world.events.emit(PlatformerEvent.goalReached, game.player, goal);
  world.flow.clearStage(stepsIn(game.tuning.transitionSeconds));
  progress.splits.push(progress.levelSteps);
  game.store.attach(CameraTarget, goal);
  game.cameraTarget.priority[goal] = game.tuning.goalCameraPriority;
}

/** A player who reaches the goal and dies on the same step has finished. */
export function touchObjects(game: Platformer): void {
  if (!game.playing) return;
  const { store, player, progress } = game;
  const { events } = game.world;
  const { slots, count } = store.select(TOUCHABLE);
  let killer = NO_SLOT;
  let goal = NO_SLOT;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const contact = contactWith(game, slot);
    if (contact === Contact.kill) killer = slot;
    if (contact === Contact.finish) goal = slot;
    if (contact === Contact.collect) {
      progress.levelCoins++;
      events.emit(PlatformerEvent.collected, player, slot);
      store.remove(slot);
    }
    if (contact === Contact.stomp) {
      launch(game, 'bounceSpeed');
      events.emit(PlatformerEvent.stomped, player, slot);
      store.remove(slot);
    }
  }
  game.work.contactChecks += count;
  if (goal !== NO_SLOT) {
    finishLevel(game, goal);
  } else if ((killer !== NO_SLOT && !progress.invulnerable) || hasFallen(game, player)) {
    events.emit(PlatformerEvent.died, player, killer);
    progress.deaths++;
    progress.dead = true;
  }
}

export function removeFallen(game: Platformer): void {
  const { slots, count } = game.store.select(MOVERS);
  for (let i = 0; i < count; i++)
    if (slots[i] !== game.player && hasFallen(game, slots[i])) game.store.remove(slots[i]);
  game.work.bodiesMoved += count;
}
