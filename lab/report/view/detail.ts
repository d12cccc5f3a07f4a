import type { Evidence, Table } from '../../results/evidence.ts';
import { figure, nameOf } from '../../results/words.ts';
import { benchmarkFacts, systemTimes } from './benchmark.ts';
import { capture } from './capture.ts';
import { chart } from './chart.ts';
import { divergence } from './divergence.ts';
import { type Child, html, panel, scrolling } from './dom.ts';
import { commitText, type Entry, evidenceOf, isStale, linkTo } from './entries.ts';
import { story } from './story.ts';
import { table } from './table.ts';

function heading(entry: Entry, latest: Entry['commit']): Child {
  const { status, verb, game, file, commit, at, durationMs, message } = entry;
  const when = new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const origin = [
    `lab ${verb}`,
    game,
    file,
    `${commit ? 'commit ' : ''}${commitText(commit)}`,
    when,
    !!durationMs && `${figure(durationMs / 1000)} s`,
  ];
  return [
    html(
      'h2',
      {},
      html('span', { class: `pill ${status}` }, status),
      html('a', { href: linkTo(entry) }, nameOf(entry)),
    ),
    html(
      'p',
      { class: 'origin' },
      origin.map((text) => text && html('span', {}, text)),
      isStale(entry, latest) &&
        html('strong', { class: 'pill stale' }, `stale: the latest run was on ${commitText(latest)}`),
    ),
    html('p', { class: `message ${status}` }, message),
  ];
}

function command(label: string, text: string | undefined): Child {
  const onclick = async (): Promise<void> => {
    await navigator.clipboard.writeText(text ?? '');
    copy.textContent = 'Copied';
  };
  const copy = html('button', { type: 'button', onclick, 'aria-label': `Copy the command: ${label}` }, 'Copy');
  return text && html('p', { class: 'command' }, html('span', {}, label), html('code', {}, text), copy);
}

function actionsFor({ reproduce, accept }: Entry): Child {
  return (
    (reproduce || accept) && panel('What to do', command('Reproduce it', reproduce), command('If it is meant', accept))
  );
}

/** The commands go beside a picture of the world, or else below the evidence. */
function shownEvidence(entry: Entry, evidence: Evidence): Child {
  const { notes, pictures, charts = [], frames = [] } = evidence;
  const [beside, below] = frames.length > 0 ? [actionsFor(entry)] : [undefined, actionsFor(entry)];
  return [
    notes && html('p', { class: 'notes' }, notes),
    entry.divergence ? divergence(entry.divergence, evidence, beside) : story(entry, evidence, beside),
    pictures && capture(pictures),
    benchmarkFacts(entry),
    html('div', { class: 'columns' }, charts.map(chart), systemTimes(entry)),
    below,
  ];
}

function detailLines({ details = [] }: Entry, { expectations }: Evidence): Child {
  // A scenario's details are its timeline again, unless it threw.
  const isRetold = expectations?.every(({ status }) => status !== 'open');
  const lines = scrolling('Details', html('pre', {}, details.join('\n')));
  return (
    details.length > 0 && html('details', { class: 'panel', open: !isRetold }, html('summary', {}, 'Details'), lines)
  );
}

function body(entry: Entry, evidence: Evidence): Child {
  // `systemTimes` draws the table of systems.
  const isDrawn = ({ title }: Table): boolean => entry.systemMs !== undefined && title.endsWith('systems');
  const tables = (entry.tables ?? []).filter((shown) => shown.rows.length > 0 && !isDrawn(shown));
  return [
    shownEvidence(entry, evidence),
    detailLines(entry, evidence),
    html('div', { class: 'columns' }, [...tables, ...(evidence.metrics ?? [])].map(table)),
  ];
}

/** Everything that is known of one result. */
export async function detail(entry: Entry, latest: Entry['commit']): Promise<Child> {
  const shown = await evidenceOf(entry)
    .then((evidence) => body(entry, evidence))
    .catch((error) => body(entry, { notes: `The evidence cannot be shown: ${error}` }));
  return html('article', {}, heading(entry, latest), shown);
}
