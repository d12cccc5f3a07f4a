import { closest } from 'fastest-levenshtein';
import { LabError } from '../error.ts';
import { globPattern } from '../state/glob.ts';

export interface Selection {
  selectors?: string[];
  all?: boolean;
  game?: string;
}

/** The items that a command names. A selector that matches nothing is an error, and so is selecting nothing. */
export function select<Item extends { id: string; game?: string }>(
  items: readonly Item[],
  { selectors = [], all, game }: Selection,
  noun: string,
): Item[] {
  const candidates = items.filter((item) => game === undefined || item.game === game);
  const where = game === undefined ? '' : ` of ${game}`;
  if (selectors.length === 0 && !all) throw new LabError(`Name a ${noun} by its id or a glob, or give --all.`);
  const chosen = new Set(all ? candidates : []);
  for (const selector of selectors) {
    const pattern = globPattern(selector.normalize());
    const matches = candidates.filter(({ id }) => pattern.test(id.normalize()));
    if (matches.length === 0) {
      const ids = candidates.map(({ id }) => id);
      const hint = ids.length > 0 ? `Did you mean "${closest(selector, ids)}"?` : 'There are none.';
      throw new LabError(`No ${noun}${where} matches "${selector}". ${hint}`);
    }
    for (const match of matches) chosen.add(match);
  }
  if (chosen.size === 0) throw new LabError(`There is no ${noun}${where} to run.`);
  return candidates.filter((item) => chosen.has(item));
}
