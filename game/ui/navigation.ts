export type Way = 'up' | 'down' | 'left' | 'right';

const FOCUSABLE = 'button:not(:disabled), input:not(:disabled, [hidden]), [tabindex="0"]';

export function focusables(root: ParentNode = document): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.tabIndex >= 0 && element.getClientRects().length > 0,
  );
}

/** How far one box is from another in a direction. Straying sideways costs more, and a box behind costs Infinity. */
function costOfMove(from: DOMRect, to: DOMRect, way: Way): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[way];
  const [start, end] = way === 'up' || way === 'down' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  const sideways = start === 'top';
  if (ahead < -8 || (sideways && aside > Math.max(ahead, from.height))) return Infinity;
  return ahead + (sideways ? 4 * aside : 0.04 * aside) + 0.01 * Math.abs(to[start] - from[start]);
}

function nearest(from: HTMLElement, candidates: HTMLElement[], way: Way): HTMLElement | undefined {
  const box = from.getBoundingClientRect();
  const costs = candidates.map((other) =>
    other === from ? Infinity : costOfMove(box, other.getBoundingClientRect(), way),
  );
  const least = Math.min(...costs);
  return least < Infinity ? candidates[costs.indexOf(least)] : undefined;
}

function scrollPane(pane: Element | null, way: Way): boolean {
  if (!pane || (way !== 'up' && way !== 'down')) return false;
  const before = pane.scrollTop;
  pane.scrollTop += pane.clientHeight * (way === 'up' ? -0.4 : 0.4);
  return pane.scrollTop !== before;
}

/** Moves the focus as it looks on the screen, or a slider's value, or scrolls what has nothing more to focus. */
export function moveFocus(way: Way): boolean {
  const all = focusables(document.getElementById('ui') as HTMLElement);
  const current = document.activeElement as HTMLElement;
  if (!all.includes(current)) {
    all[0]?.focus();
    return all.length > 0;
  }
  if (current instanceof HTMLInputElement && current.type === 'range' && (way === 'left' || way === 'right')) {
    current[way === 'left' ? 'stepDown' : 'stepUp'](Number(current.dataset.stride ?? 1));
    return current.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const pane = current.closest('.pane');
  const inside = pane && nearest(current, focusables(pane), way);
  if (!inside && scrollPane(pane, way)) return true;
  const outside = all.filter((other) => !pane?.contains(other) && isInView(other));
  const next = inside ?? nearest(current, outside, way) ?? wrapped(current, way);
  next?.focus();
  return next !== undefined;
}

function isInView(element: HTMLElement): boolean {
  const pane = element.parentElement?.closest('.pane')?.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return !pane || (bottom > pane.top && top < pane.bottom);
}

/** A plain list goes round from its end to its start. */
function wrapped(current: HTMLElement, way: Way): HTMLElement | undefined {
  const list = current.closest('.menu');
  return list && (way === 'up' || way === 'down') ? focusables(list).at(way === 'up' ? -1 : 0) : undefined;
}
