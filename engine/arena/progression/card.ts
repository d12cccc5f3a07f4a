import { kindOf } from '../../content/ids.ts';
import type { Arena } from '../arena.ts';
import { CardWriter } from '../content/cards.ts';
import { counts } from '../content/prerequisites.ts';
import type { Rulebook } from '../content/rulebook.ts';
import { heldAdaptation, rankOnOffer, ranksOf, shortfall } from './candidates.ts';

/** What a player reads about an item at one rank. */
export interface Card {
  id: string;
  kind: 'ship' | 'weapon' | 'upgrade' | 'adaptation' | 'fusion' | 'capstone';
  /** The ids of its school, or of a fusion's two. */
  schools: string[];
  name: string;
  description: string;
  rank: number;
  ranks: number;
  /** Generated from its modifiers and effects. */
  lines: string[];
}

export interface Offer extends Card {
  /** Its lines at the rank held now. */
  linesNow: string[];
  /** The adaptation that it would take the place of. */
  replaces?: string;
  /** The upgrades that it brings nearer, nearest first, with the ranks that each would still need. */
  leadsTo: { id: string; name: string; ranksAway: number }[];
}

/** The id of an upgrade's school, or those of the schools that a fusion needs. */
export function schoolsOf(book: Rulebook, id: string): string[] {
  const own = book.schoolOf(id);
  const tags = own ? [own] : book.definitionOf(id).requires.map(({ tag }) => tag);
  return tags.map((tag) => `school:${tag}`).filter((school) => book.catalogue.find(school, 'school'));
}

export function cardOf(book: Rulebook, id: string, rank: number): Card {
  const item = book.definitionOf(id);
  const { name, description, ranks } = item;
  const schools = schoolsOf(book, id);
  const kind = item.capstone ? 'capstone' : schools.length > 1 ? 'fusion' : (kindOf(id) as Card['kind']);
  const lines = new CardWriter(book.catalogue).lines(item, rank);
  return { id, kind, schools, name, description, rank, ranks, lines };
}

function leadsFrom(arena: Arena, id: string, rank: number): Offer['leadsTo'] {
  const { book } = arena;
  const item = book.definitionOf(id);
  const before = ranksOf(arena);
  const after = new Map(before).set(id, rank);
  return book.catalogue
    .all('upgrade')
    .filter(({ requires }) => requires.some((needed) => counts(item, needed) && shortfall(book, before, needed) > 0))
    .filter((next) => !after.has(next.id) && !arena.offers.banished.includes(next.id))
    .map(({ id, name, requires }) => ({
      id,
      name,
      ranksAway: requires.reduce((total, needed) => total + shortfall(book, after, needed), 0),
    }))
    .sort((a, b) => a.ranksAway - b.ranksAway);
}

/** The cards of the reward that waits, in the order that a choice's index counts them. */
export function offersOf(arena: Arena): Offer[] {
  const { book } = arena;
  return arena.offers.items.map((id) => {
    const rank = rankOnOffer(arena, id);
    const held = ranksOf(arena).get(id);
    const rival = kindOf(id) === 'adaptation' ? heldAdaptation(arena) : undefined;
    return {
      ...cardOf(book, id, rank),
      linesNow: held ? cardOf(book, id, held).lines : [],
      replaces: rival === id ? undefined : rival,
      leadsTo: leadsFrom(arena, id, rank),
    };
  });
}
