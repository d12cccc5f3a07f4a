import { nameOf } from '../../results/words.ts';
import { html } from './dom.ts';
import { type Entry, isStale, latestCommit, linkTo } from './entries.ts';

interface Row {
  link: HTMLAnchorElement;
  /** What a search looks through. */
  text: string;
}

function rowOf(entry: Entry, stale: boolean): Row {
  const { status, verb, message, game, file, commit, details = [] } = entry;
  const link = html(
    'a',
    { href: linkTo(entry), class: `row ${status}`, tabindex: -1, title: nameOf(entry) },
    html('span', { class: 'mark', role: 'img', 'aria-label': status }),
    html('span', { class: 'name' }, nameOf(entry)),
    html(
      'span',
      { class: stale ? 'tag stale' : 'tag' },
      [status === 'failed' && verb, stale && 'stale'].filter(Boolean).join(', '),
    ),
    status === 'failed' && html('span', { class: 'gist' }, message),
  );
  const words = [status, verb, nameOf(entry), message, game, file, commit?.id, stale ? 'stale' : '', ...details];
  return { link, text: words.join(' ').toLowerCase() };
}

/** The results, in groups: the failures, and then the passes of each verb. */
export class List {
  readonly element = html('nav', { 'aria-label': 'Results' });
  private readonly groups = new Map<string, { section: HTMLElement; count: HTMLElement; rows: Row[] }>();
  private readonly nothing = html('p', { class: 'nothing', role: 'status' });
  private shown: HTMLAnchorElement[] = [];
  private current: HTMLAnchorElement | undefined;

  constructor(entries: readonly Entry[]) {
    const latest = latestCommit(entries);
    for (const entry of entries) {
      const title = entry.status === 'failed' ? 'Failures' : entry.verb;
      const count = html('span');
      const group = this.groups.get(title) ?? {
        section: html('section', {}, html('h2', {}, title, count)),
        count,
        rows: [],
      };
      const row = rowOf(entry, isStale(entry, latest));
      group.rows.push(row);
      group.section.append(row.link);
      this.groups.set(title, group);
    }
    this.element.append(...[...this.groups.values()].map(({ section }) => section), this.nothing);
    this.search('');
  }

  /** Shows the results that hold every word. */
  search(query: string): void {
    const words = query.toLowerCase().split(/\s+/);
    this.shown = [...this.groups.values()].flatMap(({ section, count, rows }) => {
      for (const { link, text } of rows) link.hidden = !words.every((word) => text.includes(word));
      const links = rows.map(({ link }) => link).filter((link) => !link.hidden);
      section.hidden = links.length === 0;
      count.textContent = String(links.length);
      return links;
    });
    this.placeTabStop();
    this.nothing.textContent = this.shown.length === 0 ? 'No result matches.' : '';
  }

  mark(entry: Entry | undefined): void {
    const href = entry && linkTo(entry);
    this.current?.removeAttribute('aria-current');
    this.current = [...this.element.querySelectorAll('a')].find((link) => link.getAttribute('href') === href);
    this.current?.setAttribute('aria-current', 'true');
    this.current?.scrollIntoView({ block: 'nearest' });
    this.placeTabStop();
  }

  /** Goes to the row that is this far from the focused or current one. From outside the shown rows, to the first. */
  move(rows: number): void {
    const from = [document.activeElement, this.current].map((link) => this.shown.indexOf(link as HTMLAnchorElement));
    const place = from.find((index) => index >= 0);
    const link = this.shown[place === undefined ? 0 : place + rows];
    link?.click();
    link?.focus();
  }

  /** The list is one stop for the Tab key: its current row if a search shows it, or else its first. */
  private placeTabStop(): void {
    this.element.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    (this.current?.hidden === false ? this.current : this.shown[0])?.setAttribute('tabindex', '0');
  }
}
