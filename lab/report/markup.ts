import { printable } from '../results/printable.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** One line of anyone's text, fit for HTML or XML, in an element or an attribute. */
export function markupText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}
