import type { Arena } from '../arena.ts';
import { type ItemDefinition, type Requirement, tagsOf } from '../content/item.ts';
import type { Rulebook } from '../content/rulebook.ts';
import { rankOf } from '../ship/build.ts';

/** The ranks of items by id. */
export type Ranks = ReadonlyMap<string, number>;

export const ranksOf = ({ build }: Arena): Map<string, number> =>
  new Map(build.items.map(({ id, rank }) => [id, rank]));

function ranksTagged(book: Rulebook, ranks: Ranks, tag: string): number {
  let total = 0;
  for (const [id, rank] of ranks) if (tagsOf(book.definitionOf(id)).includes(tag)) total += rank;
  return total;
}

/** How many more ranks a requirement needs. */
export function shortfall(book: Rulebook, ranks: Ranks, { id, tag = '', ranks: needed }: Requirement): number {
  return Math.max(0, needed - (id ? (ranks.get(id) ?? 0) : ranksTagged(book, ranks, tag)));
}

function isOpen(arena: Arena, ranks: Ranks, item: ItemDefinition): boolean {
  const { book } = arena;
  const rank = ranks.get(item.id) ?? 0;
  if (rank >= item.ranks || arena.offers.banished.includes(item.id)) return false;
  if (rank > 0) return true;
  const compiled = book.item(item.id, 1);
  if (compiled.mount) return false;
  const automatic = [...ranks.keys()].map((id) => book.item(id, 1)).filter(({ isWeapon, mount }) => isWeapon && !mount);
  if (compiled.isWeapon && automatic.length >= book.tuning.offers.automaticWeapons) return false;
  return item.requires.every((requirement) => shortfall(book, ranks, requirement) === 0);
}

/** Every weapon and upgrade that a level could offer now, with how likely it is. */
export function candidates(arena: Arena): { id: string; weight: number }[] {
  const { book } = arena;
  const ranks = ranksOf(arena);
  const { schoolFavour, heldFavour } = book.tuning.offers;
  const open = book.catalogue.all('weapon', 'upgrade').filter((item) => isOpen(arena, ranks, item));
  return open.map((item) => {
    const school = book.schoolOf(item.id);
    const favour = school ? 1 + schoolFavour * Math.min(6, ranksTagged(book, ranks, school)) : 1;
    return { id: item.id, weight: item.weight * favour * (ranks.has(item.id) ? heldFavour : 1) };
  });
}

/** The adaptation that the ship holds, if any. */
export function heldAdaptation({ build, book }: Arena): string | undefined {
  return build.items.find(({ id }) => book.item(id, 1).mount === 'ability')?.id;
}

/** The rank that taking an item would give. A new adaptation keeps the rank of the one that it replaces. */
export function rankOnOffer(arena: Arena, id: string): number {
  const held = arena.book.item(id, 1).mount === 'ability' ? heldAdaptation(arena) : undefined;
  const rank = held && held !== id ? rankOf(arena, held) : rankOf(arena, id) + 1;
  return Math.min(rank, arena.book.definitionOf(id).ranks);
}
