import type { EventRecord } from '../../core/events.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { facing } from '../bodies/body.ts';
import { resolveHits } from '../combat/damage.ts';
import { isAllied } from '../combat/faction.ts';
import { EventType } from '../event-types.ts';
import type { HeldEffect } from '../ship/build.ts';
import { shipSlot } from '../ship/ship.ts';
import { castOfItem } from '../ship/use-items.ts';
import { castFrom } from './cast.ts';
import { attempt, type Effect } from './effect.ts';
import { timerColumn } from './timers.ts';

/** How many effects may lie between an action and its last consequence within a step. */
export const MOST_DEPTH = 4;

/** Fires the effects that this step's events set off, then those that their own hits set off, to a bounded depth. */
export function triggerEffects(arena: Arena): void {
  const { events, hits } = arena;
  const { archetypes } = arena.book;
  const { asSubject, asObject } = arena.loadout.reactions;
  const ship = shipSlot(arena);
  for (let i = 0; i < events.count; i++) {
    const event = events.items[i];
    const { type, subjectSlot, objectSlot } = event;
    events.depth = event.depth + 1;
    const answered = event.depth < MOST_DEPTH;
    // An entity ends or dies only once, so answering that cannot go on for ever: a splitter splits however it died.
    if (subjectSlot !== NO_SLOT && (answered || type === EventType.ended)) {
      const effects = archetypes[event.subjectDefinition].reactions.asSubject[type];
      if (effects.length > 0) reactAsEntity(arena, effects, subjectSlot, objectSlot);
    }
    if (objectSlot !== NO_SLOT && (answered || type === EventType.killed)) {
      const effects = archetypes[event.objectDefinition].reactions.asObject[type];
      if (effects.length > 0) reactAsEntity(arena, effects, objectSlot, subjectSlot);
    }
    if (ship !== NO_SLOT && answered) {
      if (subjectSlot !== NO_SLOT && asSubject[type].length > 0 && isAllied(arena.actor.faction[subjectSlot])) {
        reactAsBuild(arena, asSubject[type], event, ship);
      }
      if (objectSlot === ship) reactAsBuild(arena, asObject[type], event, ship);
    }
    if (i === events.count - 1 && hits.count > 0) resolveHits(arena);
  }
  events.depth = 0;
}

function reactAsEntity(arena: Arena, effects: readonly Effect[], slot: Slot, other: Slot): void {
  const { now } = arena.clock;
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i];
    if (effect.steps > 0 && now < timerColumn(arena, effect.clock)[slot]) continue;
    const cast = castFrom(arena, slot);
    cast.other = other;
    if (attempt(arena, effect, cast) && effect.steps > 0) timerColumn(arena, effect.clock)[slot] = now + effect.steps;
  }
}

function reactAsBuild(arena: Arena, entries: readonly HeldEffect[], event: EventRecord, ship: Slot): void {
  const { now } = arena.clock;
  for (let i = 0; i < entries.length; i++) {
    const entry = entries[i];
    const { held, item, effect } = entry;
    const asObject = effect.cue?.asObject;
    if (now < held.readyAt[effect.clock] || (event.detail === item.name && !effect.chains)) continue;
    if (!asObject && !effect.cue?.shared && event.subjectSlot !== ship) continue;
    const cast = castOfItem(arena, ship, entry);
    cast.other = asObject ? event.subjectSlot : event.objectSlot;
    cast.x = event.x;
    cast.y = event.y;
    if (!asObject) {
      const way = facing(arena, event.subjectSlot);
      cast.agent = event.subjectSlot;
      cast.directionX = way.x;
      cast.directionY = way.y;
    }
    if (!attempt(arena, effect, cast)) continue;
    held.readyAt[effect.clock] = now + effect.steps;
    arena.events.emit(EventType.triggered, ship, NO_SLOT, item.name);
  }
}
