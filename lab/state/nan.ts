import { Branch, type Value } from './copy.ts';

/** The shortest path to a NaN in a state. */
export function pathOfNaN(state: Value): string | undefined {
  if (!(state instanceof Branch)) return Number.isNaN(state) ? '' : undefined;
  const paths = new Map([[state, '']]);
  for (const [branch, path] of paths) {
    const { values, fields } = branch;
    if (fields && !paths.has(fields)) paths.set(fields, path);
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (Number.isNaN(value)) return path + branch.keyAt(at);
      if (value instanceof Branch && !paths.has(value)) paths.set(value, `${path}${branch.keyAt(at)}.`);
    }
  }
  return undefined;
}
