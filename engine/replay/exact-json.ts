import type { Json } from '../core/game.ts';

/** `JSON.stringify`, except that -0 stays -0, and a value that JSON would change is an error that names its place. */
export function exactJson(value: Json | undefined, path = 'the value'): string {
  if (typeof value === 'number' && Number.isFinite(value)) return Object.is(value, -0) ? '-0' : String(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${Array.from(value, (item, index) => exactJson(item, `${path}.${index}`))}]`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (tag !== 'Object')
    throw new Error(`${path} is ${typeof value === 'number' ? value : tag}, which JSON cannot hold`);
  const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${exactJson(item, `${path}.${key}`)}`)}}`;
}
