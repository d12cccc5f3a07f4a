import { nameOf, plural } from '../../results/words.ts';
import { type Child, html, panel } from './dom.ts';
import { type Entry, linkTo } from './entries.ts';

const MAX_FAILURES = 50;

/** What each verb checks, for a reader who has never run the lab. */
const MEANINGS: Record<string, string> = {
  report: 'Is every shard here, and every result readable?',
  replay: 'Does recorded input still give the recorded game?',
  scenario: 'Do staged scenes meet their expectations?',
  visual: 'Does the game still look as its baselines do?',
  bench: 'Is the game as fast as it was?',
  fuzz: 'Do the invariants hold in random play?',
  record: 'Could these runs be recorded?',
};

function tally(verb: string, entries: readonly Entry[]): Child {
  const members = entries.filter((entry) => entry.verb === verb);
  const failed = members.filter(({ status }) => status === 'failed').length;
  return html(
    'a',
    { class: `tally ${failed > 0 ? 'failed' : 'passed'}`, href: linkTo(members[0]) },
    html('b', {}, verb),
    html('strong', {}, failed > 0 ? `${failed} of ${members.length} failed` : `${members.length} passed`),
    html('span', { class: 'share', style: `--value:${(100 * failed) / members.length}%` }),
    html('small', {}, Object.hasOwn(MEANINGS, verb) && MEANINGS[verb]),
  );
}

function failure(entry: Entry): Child {
  const name = [html('b', {}, nameOf(entry)), html('small', {}, entry.verb)];
  return html(
    'a',
    { class: 'finding failed', href: linkTo(entry) },
    html('span', { class: 'mark', 'aria-hidden': 'true' }),
    html('span', {}, name),
    html('span', {}, entry.message),
  );
}

/** The first page: each failure in a sentence, and how each kind of check went. */
export function overview(entries: readonly Entry[]): Child {
  const failed = entries.filter(({ status }) => status === 'failed');
  const tallies = [...new Set(entries.map(({ verb }) => verb))].map((verb) => tally(verb, entries));
  const checks = plural(entries.length, 'check');
  const more =
    failed.length > MAX_FAILURES && html('p', { class: 'notes' }, `The list has ${failed.length - MAX_FAILURES} more.`);
  return html(
    'article',
    {},
    html('h2', {}, failed.length > 0 ? `${failed.length} of ${checks} failed` : `${checks} passed`),
    failed.length > 0 && panel('Failures', failed.slice(0, MAX_FAILURES).map(failure), more),
    html('div', { class: 'tallies' }, tallies),
  );
}
