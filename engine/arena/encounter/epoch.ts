import { type Entity, NO_ENTITY, NO_SLOT } from '../../core/handle.ts';
import { lerp, pow } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { Actor, Faction, isAllied } from '../combat/faction.ts';
import { makeImmune, restoreHealth } from '../effects/operations/protect.ts';
import { EventType } from '../event-types.ts';
import { shipSlot } from '../ship/ship.ts';
import { stepsIn } from '../time.ts';
import type { Encounter } from './encounter.ts';

export class DirectorRecord {
  /** Counts from 1. */
  epoch = 1;
  stage: 'opening' | 'waves' | 'summoning' | 'boss' | 'cleared' = 'opening';
  beganAt = 0;
  /** The challenge that has been earned and not yet spent. */
  fodderBudget = 0;
  leaderBudget = 0;
  nextWaveAt = 0;
  environments = 0;
  boss: Entity = NO_ENTITY;
  /** The enemies that the run has shown. */
  introduced: string[] = [];
}

/** The epoch under way. Past the last of a standard run, Endless repeats its own. */
export function encounterOf({ book, director }: Arena): Encounter {
  return book.encounters[Math.min(director.epoch, book.encounters.length) - 1];
}

/** How many times Endless has repeated its epoch. */
export function lapOf({ book, director }: Arena): number {
  return Math.max(0, director.epoch - book.encounters.length);
}

/** One of the epoch's rising figures as it stands now, grown by each lap of Endless. */
export function risen(arena: Arena, figure: 'budgetPerSecond' | 'crowd' | 'toughness' | 'power'): number {
  const encounter = encounterOf(arena);
  const share = Math.min(1, (arena.clock.now - arena.director.beganAt) / stepsIn(encounter.seconds));
  const range = encounter[figure];
  return lerp(range[0], range[1], share) * pow(arena.book.tuning.endless.growth, lapOf(arena));
}

export function beginEpoch(arena: Arena, secondsIn: number): void {
  const { director, clock } = arena;
  director.stage = 'waves';
  director.beganAt = clock.now - stepsIn(secondsIn);
  director.nextWaveAt = clock.now + stepsIn(1);
  director.fodderBudget = director.leaderBudget = 0;
  const event = arena.events.emit(EventType.epochBegan);
  event.detail = arena.book.names.of(encounterOf(arena).id);
  event.amount = director.epoch;
}

/** Removes everything but the player's side and the pickups, and sends the ship all that will fly to it. */
function sweepArena({ store, actor, pickup, events }: Arena): void {
  const { slots, count } = store.having(Actor);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (pickup.members.has(slot)) pickup.drawn[slot] = pickup.magnetic[slot];
    else if (!isAllied(actor.faction[slot]) && !store.isDoomed(slot)) {
      store.remove(slot);
      if (actor.faction[slot] === Faction.hostile) events.emit(EventType.dispersed, slot);
    }
  }
}

/** Ends the epoch once its boss is dead: with victory after the last, and otherwise with a transition. */
export function clearEpoch(arena: Arena): void {
  const { director, store, book, world } = arena;
  if (director.stage === 'cleared') sweepArena(arena);
  if (director.stage !== 'boss') return;
  const boss = store.slotOf(director.boss);
  if (boss !== NO_SLOT && !store.isDoomed(boss)) return;
  director.stage = 'cleared';
  arena.events.emit(EventType.epochCleared).amount = director.epoch;
  sweepArena(arena);
  if (arena.setup.mode === 'standard' && director.epoch >= book.tuning.epochs.length) {
    world.flow.win();
    return;
  }
  const { seconds, heals } = book.tuning.transition;
  world.flow.clearStage(stepsIn(seconds));
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  restoreHealth(arena, ship, heals * arena.health.most[ship]);
  makeImmune(arena, ship, stepsIn(seconds));
}
