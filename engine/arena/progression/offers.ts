import { NO_SLOT } from '../../core/handle.ts';
import type { Choice } from '../../core/input.ts';
import type { Arena } from '../arena.ts';
import { makeImmune, restoreHealth } from '../effects/operations/protect.ts';
import { grant, rankOf } from '../ship/build.ts';
import { shipSlot } from '../ship/ship.ts';
import { stepsIn } from '../time.ts';
import { candidates, heldAdaptation, rankOnOffer } from './candidates.ts';

export class OffersRecord {
  /** The ids on offer for the next reward. A build that has everything gets none, and can only skip. */
  items: string[] = [];
  isDealt = false;
  rerolls = 0;
  banishes = 0;
  banished: string[] = [];
  /** The adaptations in the cores that wait for a choice, in order. */
  cores: string[] = [];
}

/** Fills the offer. What has just been turned down comes back only when there is nothing else. */
function deal(arena: Arena, refused: readonly string[]): void {
  const { offers, random, book } = arena;
  const all = candidates(arena);
  for (const pool of [all.filter(({ id }) => !refused.includes(id)), all]) {
    while (offers.items.length < book.tuning.offers.choices) {
      const next = random.offers.weighted(pool, ({ id, weight }) => (offers.items.includes(id) ? 0 : weight));
      if (!next) break;
      offers.items.push(next.id);
    }
  }
}

function coreOffers(arena: Arena): string[] {
  const ids = new Set([arena.offers.cores[0], heldAdaptation(arena)]);
  const improves = (id: string): boolean => rankOf(arena, id) < arena.book.definitionOf(id).ranks;
  return [...ids].filter((id) => id !== undefined).filter(improves);
}

/** Deals the offer for the next reward, so that it is there to be seen when the world stops. */
export function prepareOffers(arena: Arena): void {
  const { offers } = arena;
  const kind = arena.world.flow.upcoming;
  if (!kind || offers.isDealt) return;
  offers.isDealt = true;
  offers.items = kind === 'core' ? coreOffers(arena) : [];
  if (kind === 'upgrade') deal(arena, []);
}

function settle(arena: Arena, taken: string | undefined): void {
  const { offers, book, world } = arena;
  const ship = shipSlot(arena);
  if (taken) grant(arena, taken, rankOnOffer(arena, taken));
  if (ship !== NO_SLOT) {
    if (!taken) restoreHealth(arena, ship, book.tuning.offers.skipHeals);
    makeImmune(arena, ship, stepsIn(book.tuning.offers.immunitySeconds));
  }
  if (world.flow.reward === 'core') offers.cores.shift();
  offers.items = [];
  offers.isDealt = false;
  world.flow.choose();
}

function apply(arena: Arena, choice: Choice): void {
  const { offers } = arena;
  const isUpgrade = arena.world.flow.reward === 'upgrade';
  const chosen = 'index' in choice ? offers.items[choice.index] : undefined;
  if (choice.action === 'skip' || (choice.action === 'take' && chosen)) settle(arena, chosen);
  else if (choice.action === 'reroll' && isUpgrade && offers.rerolls > 0) {
    offers.rerolls--;
    deal(arena, offers.items.splice(0));
  } else if (choice.action === 'banish' && isUpgrade && chosen && offers.banishes > 0) {
    offers.banishes--;
    offers.banished.push(chosen);
    offers.items.splice(choice.index, 1);
    deal(arena, []);
  }
}

/** Answers the reward on offer. A choice that is not allowed changes nothing. */
export function takeChoice(arena: Arena): void {
  if (arena.input.choice && arena.world.flow.reward) apply(arena, arena.input.choice);
}
