import type { PathGlobs } from './glob.ts';
import { isOrdinary, type Members, membersOf, plain } from './members.ts';

export interface ViewSettings {
  ignore?: PathGlobs;
  /** Leaves out private fields, which a game's own page cannot read. */
  publicOnly?: boolean;
}

/** A game's state as the lab sees it at one moment. A member that is ignored by one path is ignored by all. */
export class StateView {
  readonly root: unknown;
  private readonly withPrivate: boolean;
  private readonly ignored = new Map<object, Set<string>>();

  constructor(root: unknown, { ignore, publicOnly }: ViewSettings = {}) {
    this.root = root;
    this.withPrivate = !publicOnly;
    if (ignore?.isLive) this.findIgnored(ignore);
  }

  /** Whether `membersOf` would give just the object's own enumerable properties, without its functions. */
  isOrdinary(source: object): boolean {
    return isOrdinary(source) && !this.ignored.has(source);
  }

  membersOf(source: object): Members {
    const members = membersOf(source, this.withPrivate);
    const ignored = this.ignored.get(source);
    if (!ignored) return members;
    const { kind, keys, values, fields } = members;
    const isKept = ([key]: [string, unknown]): boolean => !ignored.has(key);
    const kept = Array.from(values, (value, at): [string, unknown] => [keys?.[at] ?? `${at}`, value]).filter(isKept);
    return {
      ...{ kind, keys: kept.map(([key]) => key), values: kept.map(([, value]) => value) },
      fields: fields && Object.fromEntries(Object.entries(fields).filter(isKept)),
    };
  }

  /** It goes only where a glob may still match, and to each object once for each set of globs. */
  private findIgnored(ignore: PathGlobs): void {
    const visited = new Map<PathGlobs, Set<object>>();
    const queue: [source: object, globs: PathGlobs][] = [];
    const visit = (value: unknown, globs: PathGlobs): void => {
      const source = plain(value);
      if (typeof source !== 'object' || source === null) return;
      const seen = visited.get(globs) ?? new Set();
      if (!seen.has(source)) queue.push([source, globs]);
      visited.set(globs, seen.add(source));
    };
    visit(this.root, ignore);
    for (const [source, globs] of queue) {
      const follow = (key: string, value: unknown): void => {
        const below = globs.below(key);
        if (below.matches) this.ignored.set(source, (this.ignored.get(source) ?? new Set<string>()).add(key));
        else if (below.isLive) visit(value, below);
      };
      const { keys, values, fields = {} } = membersOf(source, this.withPrivate);
      for (let at = 0; at < values.length; at++) follow(keys?.[at] ?? `${at}`, values[at]);
      for (const [key, value] of Object.entries(fields)) follow(key, value);
    }
  }
}
