/** A pattern in which `*` stands for any text and `?` for one character. */
export function globPattern(glob: string): RegExp {
  const source = glob
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  return new RegExp(`^${source}$`, 's');
}

/** The glob of a path in any member of its collections: `balls.*.x` for `balls.3.x`. */
export const globFor = (path: string): string => path.replace(/(?<=^|\.)\d+(?=\.|$)/g, '*');

/** A glob as an adapter's source would hold it. */
export const globLiteral = (glob: string): string => `'${glob.replace(/['\\]/g, '\\$&')}'`;

/** How many keys' answers are remembered. The keys of a dictionary may never repeat. */
const MAX_REMEMBERED = 20_000;

/** What is left of a glob after one more name. `**` spans any number of them. */
function afterName(glob: string, name: string): string[] {
  const [first, ...others] = glob.split('.');
  const rest = others.join('.');
  if (first !== '**') return glob && globPattern(first).test(name) ? [rest] : [];
  return [glob, rest, ...afterName(rest, name)];
}

/** Globs of dotted paths, as they stand after some path has been followed. Equal ones are one object. */
export class PathGlobs {
  /** Whether the path so far matches one. */
  readonly matches: boolean;
  /** Whether a longer path might. */
  readonly isLive: boolean;
  private readonly left: readonly string[];
  private readonly known: Map<string, PathGlobs>;
  private readonly next = new Map<string, PathGlobs>();
  private readonly namesNumbers: boolean;

  constructor(left: readonly string[], known = new Map<string, PathGlobs>()) {
    this.left = left;
    this.known = known;
    this.matches = left.includes('');
    this.isLive = left.some(Boolean);
    this.namesNumbers = left.some((glob) => /[\d?]/.test(glob));
  }

  below(key: string): PathGlobs {
    // Unless a glob can tell them apart, one answer serves for all the positions of a collection.
    const alike = !this.namesNumbers && /^\d+$/.test(key) ? '0' : key;
    const found = this.next.get(alike) ?? this.follow(alike);
    if (this.next.size < MAX_REMEMBERED) this.next.set(alike, found);
    return found;
  }

  private follow(key: string): PathGlobs {
    let { left } = this;
    for (const name of key.split('.')) left = [...new Set(left.flatMap((glob) => afterName(glob, name)))].sort();
    const id = JSON.stringify(left);
    if (!this.known.has(id)) this.known.set(id, new PathGlobs(left, this.known));
    return this.known.get(id) as PathGlobs;
  }
}
