import * as z from 'zod';

const ID_PATH = '[a-z0-9_]+(/[a-z0-9_]+)*';

export const ID_PATTERN = new RegExp(`^[a-z]+:${ID_PATH}$`);

/** An id of one of these kinds. Loading checks that whatever it names exists. */
export function idOf(...kinds: string[]): z.ZodString {
  const error = `Expected a lower-case id that starts with ${kinds.map((kind) => `"${kind}:"`).join(' or ')}.`;
  return z.string().regex(new RegExp(`^(${kinds.join('|')}):${ID_PATH}$`), { error });
}

/** The namespace of an id: `enemy` for `enemy:dart`. */
export function kindOf(id: string): string {
  return id.slice(0, Math.max(0, id.indexOf(':')));
}
