import type { Complain } from '../../content/load.ts';
import { didYouMean } from '../../content/problem.ts';
import type { ArenaCatalogue } from './format.ts';
import { ITEM_KINDS, type ItemDefinition, type Requirement, tagsOf } from './item.ts';

export const counts = (item: ItemDefinition, { id, tag = '' }: Requirement): boolean =>
  id ? item.id === id : tagsOf(item).includes(tag);

/** The most ranks that some items could give towards a requirement. */
const supply = (items: readonly ItemDefinition[], requirement: Requirement): number =>
  items.reduce((total, item) => total + (counts(item, requirement) ? item.ranks : 0), 0);

function reachable(items: readonly ItemDefinition[]): ItemDefinition[] {
  let reached: ItemDefinition[] = [];
  for (let before = -1; reached.length > before; ) {
    const held = reached;
    before = held.length;
    reached = items.filter(({ requires }) => requires.every((needed) => supply(held, needed) >= needed.ranks));
  }
  return reached;
}

/** Finds requirements that name a missing tag, ask for more ranks than there are, or wait on each other. */
export function checkPrerequisites(catalogue: ArenaCatalogue, complain: Complain): void {
  const items = catalogue.all(...ITEM_KINDS);
  const tags = [...new Set(items.flatMap(tagsOf))];
  const reached = reachable(items);
  for (const item of items) {
    if (reached.includes(item)) continue;
    for (const [index, requirement] of item.requires.entries()) {
      const { id, tag, ranks } = requirement;
      if (supply(reached, requirement) >= ranks || (id && !items.some((other) => other.id === id))) continue;
      const most = supply(items, requirement);
      let fault = `This can never be met: what would give "${id ?? tag}" waits on a loop, or is out of reach itself.`;
      if (most < ranks) fault = `This needs ${ranks} ranks of "${id ?? tag}", but there are only ${most}.`;
      if (tag && most === 0) fault = `No item has the tag "${tag}".${didYouMean(tag, tags)}`;
      complain(item.id, ['requires', index], fault);
    }
  }
}
