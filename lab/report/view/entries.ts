import type { Evidence } from '../../results/evidence.ts';
import type { Result } from '../../results/result.ts';
import { short } from '../../results/words.ts';

/** A result as the page holds it. `packed` is its evidence as JSON, gzipped, in base 64. */
export interface Entry extends Omit<Result, 'evidence'> {
  packed?: string;
}

const VERB_ORDER = ['report', 'replay', 'scenario', 'visual', 'bench', 'fuzz'];
const rankOf = ({ verb }: Entry): number => (VERB_ORDER.includes(verb) ? VERB_ORDER.indexOf(verb) : VERB_ORDER.length);

/** The page's results, the failures first. */
export function readEntries(): Entry[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...document.querySelectorAll('script[data-key]')]
    .map((script): Entry => JSON.parse(script.textContent ?? ''))
    .sort(
      (a, b) =>
        compare(a.status, b.status) ||
        rankOf(a) - rankOf(b) ||
        compare(a.verb, b.verb) ||
        compare(a.id, b.id) ||
        compare(a.variant ?? '', b.variant ?? ''),
    );
}

export async function evidenceOf({ packed }: Entry): Promise<Evidence> {
  if (!packed) return {};
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** The fragment that leads to a result, such as `#replay/pong/smoke`. It stays the same from run to run. */
export function linkTo({ verb, id, variant }: Entry): string {
  const escaped = (text: string): string =>
    text.replace(/[^\w:/@.-]/g, (odd) => `~${odd.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `#${escaped(verb)}/${escaped(id)}${variant ? `+${escaped(variant)}` : ''}`;
}

/** The commit of the latest result. Results of any other are stale. */
export function latestCommit(entries: readonly Entry[]): Entry['commit'] {
  const known = entries.filter(({ commit }) => commit);
  return known.reduce((latest, entry) => (entry.at > latest.at ? entry : latest), known[0])?.commit;
}

export function isStale({ commit }: Entry, latest: Entry['commit']): boolean {
  return commit !== undefined && commit.id !== latest?.id;
}

export function commitText(commit: Entry['commit']): string {
  return commit ? `${short(commit.id)}${commit.dirty ? ' with changes' : ''}` : 'outside git';
}
