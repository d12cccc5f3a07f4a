import { combine, hashText, scramble } from './hash.ts';

/** Turns 32 well-mixed bits into a number in [0, 1). */
export function unitOf(bits: number): number {
  return (bits >>> 0) / 0x1_0000_0000;
}

/**
 * A named sequence of random numbers. Each is a hash of the stream's key and its position, so a stream's whole state
 * is how many draws it has made, and two runs that differ show at once which of them drew more.
 */
export class RandomStream {
  readonly key: number;
  draws = 0;

  constructor(seed: number, name: string) {
    this.key = combine(scramble(seed), hashText(name));
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    return scramble(scramble(this.draws++ ^ this.key) + this.key);
  }

  /** In [0, 1). */
  next(): number {
    return unitOf(this.bits());
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Whether an event with this probability happens. A certain one costs no draw. */
  chance(probability: number): boolean {
    return probability >= 1 || (probability > 0 && this.next() < probability);
  }

  /** One item, in proportion to its weight, or undefined when no weight is positive. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const candidates = items.filter((item) => weightOf(item) > 0);
    let left = this.next() * candidates.reduce((total, item) => total + weightOf(item), 0);
    for (const item of candidates) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return candidates.at(-1);
  }
}

/** The seed for text that a player typed. An unsigned 32-bit number stands for itself. */
export function seedFrom(text: string): number {
  const typed = text.normalize('NFC').trim().toLowerCase();
  return /^\d+$/.test(typed) && Number(typed) <= 0xffff_ffff ? Number(typed) : hashText(typed) >>> 0;
}
