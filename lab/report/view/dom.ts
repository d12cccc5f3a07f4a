import { printable } from '../../results/printable.ts';

export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Strings only ever become text nodes, so nothing that a result holds can be markup. */
export function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child instanceof Node) return [child];
  return child ? [String(child).split('\n').map(printable).join('\n')] : [];
}

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value as EventListener);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function panel(title: string, ...children: Child[]): HTMLElement {
  return html('section', { class: 'panel' }, html('h3', {}, title), children);
}

/** A box that may scroll, which the keyboard must be able to reach. */
export function scrolling(label: string, ...children: Child[]): HTMLElement {
  return html('div', { class: 'scrolling', tabindex: 0, role: 'group', 'aria-label': label }, children);
}

/** A row of figures, each with its name. Those without a value are left out. */
export function facts(values: Record<string, Child>): HTMLElement {
  const known = Object.entries(values).filter(([, value]) => value);
  const fact = ([name, value]: [string, Child]): Node => html('div', {}, html('dt', {}, name), html('dd', {}, value));
  return html('dl', { class: 'facts' }, known.map(fact));
}

/** Buttons of which one is pressed. It chooses the first at once. */
export function choices(label: string, options: Record<string, () => void>): HTMLElement {
  const buttons = Object.entries(options).map(([name, choose]) => {
    const onclick = (): void => {
      for (const other of buttons) other.setAttribute('aria-pressed', String(other === button));
      choose();
    };
    const button: HTMLElement = html('button', { type: 'button', onclick }, name);
    return button;
  });
  buttons[0].click();
  return html('div', { class: 'choices', role: 'group', 'aria-label': label }, buttons);
}
