/** A pattern in which `*` stands for any text and `?` for one character. */
export function globPattern(glob: string): RegExp {
  const source = glob
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  return new RegExp(`^${source}$`, 's');
}

/** What is left to match of each glob, one name at a time. `undefined` is `**`. */
export type PathGlobs = readonly (readonly (RegExp | undefined)[])[];

export function pathGlobs(globs: readonly string[]): PathGlobs {
  return globs.map((glob) => glob.split('.').map((name) => (name === '**' ? undefined : globPattern(name))));
}

function afterName(globs: PathGlobs, name: string): PathGlobs {
  return globs.flatMap((glob): PathGlobs => {
    const [first, ...rest] = glob;
    if (glob.length === 0) return [];
    if (first) return first.test(name) ? [rest] : [];
    return [glob, rest, ...afterName([rest], name)];
  });
}

/** The globs that still apply below a key, or `undefined` if one of them matches the path that ends there. */
export function globsBelow(globs: PathGlobs, key: string): PathGlobs | undefined {
  const left = key.split('.').reduce(afterName, globs);
  return left.some((glob) => glob.length === 0) ? undefined : left;
}
