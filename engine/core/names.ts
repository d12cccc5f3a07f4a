import { hashText } from './hash.ts';

/** The number that stands for a word in a column. Checksums and snapshots use the word, never the number. */
export type Name = number & { readonly brand: 'Name' };

export const NO_NAME = 0 as Name;

/** A fixed list of words, numbered from 0. */
export class Names {
  readonly words: readonly string[];
  readonly hashes: Int32Array;
  private readonly numbers: Map<string, Name>;

  constructor(words: readonly string[]) {
    this.words = words;
    this.hashes = Int32Array.from(words, hashText);
    this.numbers = new Map(words.map((word, index) => [word, index as Name]));
  }

  /** Content ids, after the empty word that stands for none. */
  static ofIds(ids: Iterable<string>): Names {
    return new Names(['', ...ids]);
  }

  of(word: string): Name {
    const name = this.numbers.get(word);
    if (name === undefined) throw new Error(`Nothing is called "${word}"`);
    return name;
  }
}

export type Options<Word extends string> = Readonly<Record<Word, number>>;

/** Numbers a closed set of words: `options('idle', 'charging').charging` is 1. */
export function options<const Word extends string>(...words: Word[]): Options<Word> {
  return Object.freeze(Object.fromEntries(words.map((word, index) => [word, index]))) as Options<Word>;
}

export function wordsOf<Word extends string>(set: Options<Word>): [Word, ...Word[]] {
  return Object.keys(set) as [Word, ...Word[]];
}
