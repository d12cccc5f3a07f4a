import type { Choice } from '../../core/input.ts';
import type { RandomStream } from '../../core/random.ts';
import type { Arena } from '../arena.ts';
import type { Rulebook } from '../content/rulebook.ts';
import { type Offer, offersOf, schoolsOf } from '../progression/card.ts';

/** A school, and a second that it has a fusion with. */
export function chooseFocus(book: Rulebook, wanted: string | undefined, random: RandomStream): string[] {
  const first = wanted ?? random.weighted(book.catalogue.all('school'), () => 1)?.id ?? '';
  const pairs = book.catalogue.all('upgrade').map(({ id }) => schoolsOf(book, id));
  const partners = random.weighted(pairs, (pair) => +(pair.length > 1 && pair.includes(first))) ?? [];
  return [...new Set([first, ...partners])];
}

/** How much a player who builds around some schools, the first above all, wants an offer. */
function appeal({ kind, schools, rank, replaces }: Offer, focus: readonly string[]): number {
  if (kind === 'capstone' || kind === 'fusion') return 10;
  if (kind === 'adaptation') return replaces ? 1 : 2;
  if (kind === 'weapon') return rank === 1 ? 6 : 4.5;
  const place = focus.indexOf(schools[0]);
  return place < 0 ? 1 : 5.5 - place / 2;
}

/** Answers a reward. With no focus it takes any offer at random. */
export function choose(arena: Arena, focus: readonly string[], random: RandomStream): Choice {
  const { items, rerolls } = arena.offers;
  if (items.length === 0) return { action: 'skip' };
  if (focus.length === 0) return { action: 'take', index: Math.floor(random.next() * items.length) };
  const scores = offersOf(arena).map((offer) => appeal(offer, focus) + random.next());
  const best = Math.max(...scores);
  if (best < 2 && rerolls > 0 && arena.world.flow.reward === 'upgrade') return { action: 'reroll' };
  return { action: 'take', index: scores.indexOf(best) };
}
