/**
 * A vertex is five 32-bit words: x and y in pixels; a place in the atlas in half cells, the fill's gain and the glow, as
 * four bytes; the cell's half size and the outline's half width, as two fixed-point shorts; and the colour.
 */
export const VERTEX_WORDS = 5;
export const QUAD_WORDS = 4 * VERTEX_WORDS;
export const SIZE_STEPS_PER_PIXEL = 16;
export const OUTLINE_STEPS_PER_PIXEL = 64;
/** The byte that leaves a drawing's fill as it is. */
export const NATURAL_FILL = 32;

/** One layer's quads for a frame, as a painter reads them. */
export class Quads {
  floats = new Float32Array(256 * QUAD_WORDS);
  words = new Int32Array(this.floats.buffer);
  count = 0;

  /** Makes room for one more quad, and returns the index of its first word. */
  add(): number {
    const at = this.count++ * QUAD_WORDS;
    if (at === this.words.length) this.grow();
    return at;
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
