import { detail } from './detail.ts';
import { html, nodesOf } from './dom.ts';
import { commitText, isStale, latestCommit, linkTo, readEntries } from './entries.ts';
import { List } from './list.ts';
import { overview } from './overview.ts';
import { STYLE } from './styles/index.ts';

const entries = readEntries();
const latest = latestCommit(entries);
const list = new List(entries);
const main = html('main', { tabindex: 0 });
const search: HTMLInputElement = html('input', {
  type: 'search',
  placeholder: 'Search',
  'aria-label': 'Search the results',
  oninput: () => list.search(search.value),
});

async function showLinked(): Promise<void> {
  const { hash } = location;
  const entry = entries.find((candidate) => linkTo(candidate) === hash);
  const missing = hash && html('p', { class: 'nothing' }, 'This report has no such result.');
  const shown = entry ? await detail(entry, latest) : missing || overview(entries);
  if (location.hash !== hash) return;
  list.mark(entry);
  main.replaceChildren(...nodesOf(shown));
  main.scrollTop = 0;
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  showLinked();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const down = (): void => list.move(1);
  const up = (): void => list.move(-1);
  const arrows = { ArrowDown: down, ArrowUp: up };
  const keys: Record<string, () => void> =
    event.target === search
      ? { ArrowDown: () => list.move(0), Enter: () => list.move(0) }
      : {
          '/': () => search.select(),
          j: down,
          k: up,
          t: switchTheme,
          ...(!main.contains(event.target as Node) && arrows),
        };
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
}

function header(): HTMLElement {
  const failed = entries.filter(({ status }) => status === 'failed').length;
  const stale = entries.filter((entry) => isStale(entry, latest)).length;
  const project = document.title;
  document.title = `${failed > 0 ? `${failed} failed` : 'Passed'} · ${project} · lab report`;
  const key = (name: string, action: string): Node => html('span', {}, html('kbd', {}, name), action);
  return html(
    'header',
    {},
    html('h1', {}, html('a', { href: '#', title: 'The overview' }, 'lab', html('span', {}, project))),
    failed > 0 && html('strong', { class: 'pill failed' }, `${failed} failed`),
    html('strong', { class: 'pill passed' }, `${entries.length - failed} passed`),
    stale > 0 && html('strong', { class: 'pill stale' }, `${stale} stale`),
    html('code', {}, commitText(latest)),
    html('p', { class: 'keys' }, key('/', 'search'), key('j', 'next'), key('k', 'previous')),
    html('button', { type: 'button', onclick: switchTheme }, 'Light or dark'),
  );
}

document.head.append(Object.assign(html('style'), { textContent: STYLE }));
document.body.append(header(), html('aside', { 'aria-label': 'Index' }, search, list.element), main);
addEventListener('keydown', onKey);
addEventListener('hashchange', showLinked);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', showLinked);
showLinked();
