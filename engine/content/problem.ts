import { closest, distance } from 'fastest-levenshtein';

export type Path = readonly (string | number)[];

/** One thing that is wrong with the content, and where. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  /** The place in the file's JSON, such as `definitions.0.body.radius`. */
  path: string;
  /** The definition that it belongs to, where that is known. */
  id?: string;
  message: string;
}

export function formatProblem({ file, line, column, path, message }: Problem): string {
  return `${file}:${line}:${column} ${path && `${path}: `}${message}`;
}

export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    super([`The content has ${count}:`, ...problems.map(formatProblem)].join('\n  '));
    this.problems = problems;
  }
}

/** A sentence to append that names the likely word, or nothing when none is near. */
export function didYouMean(word: string, known: readonly string[]): string {
  if (known.length === 0 || word.length > 200) return '';
  const nearest = closest(word.toLowerCase(), known);
  const edits = distance(word.toLowerCase(), nearest.toLowerCase());
  return edits <= Math.max(2, word.length / 4) ? ` Did you mean "${nearest}"?` : '';
}
