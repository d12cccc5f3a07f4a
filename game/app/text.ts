import file from '../../content/client/text.json' with { type: 'json' };

// Imported directly, because the screen that reports broken content needs words too.
const { lines } = file.definitions[0];

export type Line = keyof typeof lines;

export const isLine = (key: string): key is Line => Object.hasOwn(lines, key);

/** The interface's text for a key, with each `{name}` filled in. */
export function t(key: Line, values: Record<string, string | number> = {}): string {
  return lines[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Keeps each number on one line with its unit. */
export const keepUnits = (text: string): string => text.replace(/(\d) (?=(m\/s|m|s)\b)/g, '$1\u00a0');

const WHOLE = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });

export const formatNumber = (value: number): string => WHOLE.format(value);

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;

/** Minutes and seconds, as `3:07` or `3:07.25`. */
export function formatTime(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const cut = Math.floor(seconds * scale + 1e-6);
  const rest = ((cut % (60 * scale)) / scale).toFixed(decimals);
  return `${Math.floor(cut / (60 * scale))}:${rest.padStart(decimals ? decimals + 3 : 2, '0')}`;
}
