export type PhraseValues = Record<string, unknown>;

const trimmed = (value: number): string => String(Math.round(value * 100) / 100);

function format(value: unknown, style: string): string {
  if (typeof value !== 'number') return String(value ?? '');
  if (style === '×') return value === 1 ? '' : `${value}× `;
  const text = style.includes('%') ? `${trimmed(value * 100)}%` : trimmed(value);
  return style.includes('+') && value > 0 ? `+${text}` : text.replace('-', '−');
}

const PLACEHOLDER = /\{(\w+)([+%×]*)\}/g;

/**
 * Fills a template. `{name}` is a value, `{name%}` a percentage, `{name+}` has its sign, and `{name×}` is a count
 * that is left out when it is 1. A part in `[brackets]` is left out when any value in it is absent or 0.
 */
export function fillPhrase(template: string, values: PhraseValues): string {
  const isWhole = (part: string): boolean => [...part.matchAll(PLACEHOLDER)].every(([, name]) => values[name]);
  return template
    .replace(/\[([^\]]*)\]/g, (_, part: string) => (isWhole(part) ? part : ''))
    .replace(PLACEHOLDER, (_, name: string, style: string) => format(values[name], style));
}
