import type { Viewport } from '../../engine/space/viewport.ts';
import { COLUMNS, LINE, type Mark, SOLID } from './atlas.ts';
import { NATURAL_FILL, OUTLINE_STEPS_PER_PIXEL, Quads, SIZE_STEPS_PER_PIXEL, VERTEX_WORDS } from './quads.ts';

/** Red in the lowest byte, as a vertex holds it. */
export type Colour = number;

/** A cell's top left corner, in half cells across and down. */
const cornerOf = (cell: number): number => ((cell % COLUMNS) << 1) | (((cell / COLUMNS) | 0) << 9);
const DOWN = 256;
/** A line's quad is this much wider than the line, in hairlines, so that the glow's small buffer does not miss it. */
const LINE_MARGIN = 3;

/** Writes quads in world units. Its ink and layer stay as they are set, so nothing is allocated for a call. */
export class Pen {
  view: Viewport;
  /** The half width of an ordinary outline, in pixels. */
  hairline = 1;
  private quads = new Quads();
  private colour = -1;
  private finish = 0;
  private outline = 1;

  constructor(view: Viewport) {
    this.view = view;
  }

  on(layer: Quads): this {
    this.quads = layer;
    return this;
  }

  /** `glow` is from 0 to 1. `fill` and `outline` multiply the drawing's own, and 0 leaves them out. */
  ink(colour: Colour, alpha = 1, glow = 1, fill = 1, outline = 1): this {
    this.colour = colour | ((Math.max(0, Math.min(1, alpha)) * 255) << 24);
    this.finish = (Math.min(255, fill * NATURAL_FILL) << 16) | ((glow * 255) << 24);
    this.outline = outline;
    return this;
  }

  /** A drawing that points along the unit vector (`alongX`, `alongY`), and is `stretch` times its length. */
  shape(mark: Mark, x: number, y: number, radius: number, alongX = 1, alongY = 0, stretch = 1): void {
    const { view, quads, colour } = this;
    const half = radius * mark.extent * view.scale;
    const centreX = view.toScreenX(x);
    const centreY = view.toScreenY(y);
    const reach = half * (1 + Math.abs(stretch));
    if (
      centreX < -reach ||
      centreY < -reach ||
      centreX > view.screenWidth + reach ||
      centreY > view.screenHeight + reach
    )
      return;
    const halfY = half * view.ySign;
    const forwardX = alongX * half * stretch;
    const forwardY = alongY * halfY * stretch;
    const sideX = -alongY * half;
    const sideY = alongX * halfY;
    const sizes = packSizes(half, Math.min(this.hairline * this.outline, half * 0.13));
    const corner = cornerOf(mark.cell) | this.finish;
    const at = quads.add();
    const { floats, words } = quads;
    floats[at] = centreX - forwardX - sideX;
    floats[at + 1] = centreY - forwardY - sideY;
    floats[at + 5] = centreX + forwardX - sideX;
    floats[at + 6] = centreY + forwardY - sideY;
    floats[at + 10] = centreX + forwardX + sideX;
    floats[at + 11] = centreY + forwardY + sideY;
    floats[at + 15] = centreX - forwardX + sideX;
    floats[at + 16] = centreY - forwardY + sideY;
    words[at + 2] = corner;
    words[at + 7] = corner + 2;
    words[at + 12] = corner + 2 + 2 * DOWN;
    words[at + 17] = corner + 2 * DOWN;
    words[at + 3] = words[at + 8] = words[at + 13] = words[at + 18] = sizes;
    words[at + 4] = words[at + 9] = words[at + 14] = words[at + 19] = colour;
  }

  /** A line that is at least an outline wide. It fades to `startAlpha` of the ink at its start. */
  line(fromX: number, fromY: number, toX: number, toY: number, width = 0, startAlpha = 1): void {
    const span = Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
    if (span === 0 || !this.view.sees((fromX + toX) / 2, (fromY + toY) / 2, span / 2 + width)) return;
    const sideX = (fromY - toY) / span;
    const sideY = (toX - fromX) / span;
    const at = this.ribbon(fromX, fromY, sideX, sideY, toX, toY, sideX, sideY, width);
    const faded = (this.colour & 0xffffff) | (((this.colour >>> 24) * startAlpha) << 24);
    this.quads.words[at + 4] = this.quads.words[at + 19] = faded;
  }

  /** A piece of a line between two points, each with its unit normal, so that pieces of a curve meet without a gap. */
  ribbon(
    ax: number,
    ay: number,
    anx: number,
    any: number,
    bx: number,
    by: number,
    bnx: number,
    bny: number,
    width: number,
  ): number {
    const halfWidth = Math.max((width * this.view.scale) / 2, this.hairline * this.outline);
    const half = halfWidth + this.hairline * LINE_MARGIN;
    const reach = half / this.view.scale;
    const middle = (cornerOf(LINE.cell) | this.finish) + 1;
    const sizes = packSizes(half, halfWidth);
    const at = this.quads.add();
    this.vertex(at, ax - anx * reach, ay - any * reach, middle, sizes);
    this.vertex(at + VERTEX_WORDS, bx - bnx * reach, by - bny * reach, middle, sizes);
    this.vertex(at + 2 * VERTEX_WORDS, bx + bnx * reach, by + bny * reach, middle + 2 * DOWN, sizes);
    this.vertex(at + 3 * VERTEX_WORDS, ax + anx * reach, ay + any * reach, middle + 2 * DOWN, sizes);
    return at;
  }

  /** Fills four corners, given in order around the edge. With `fades`, the last two are clear. */
  patch(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    cx: number,
    cy: number,
    dx: number,
    dy: number,
    fades = false,
  ): void {
    const middle = (cornerOf(SOLID.cell) | this.finish) + 1 + DOWN;
    const at = this.quads.add();
    this.vertex(at, ax, ay, middle, 0);
    this.vertex(at + VERTEX_WORDS, bx, by, middle, 0);
    this.vertex(at + 2 * VERTEX_WORDS, cx, cy, middle, 0);
    this.vertex(at + 3 * VERTEX_WORDS, dx, dy, middle, 0);
    if (fades) this.quads.words[at + 14] = this.quads.words[at + 19] = this.colour & 0xffffff;
  }

  private vertex(at: number, x: number, y: number, place: number, sizes: number): void {
    const { floats, words } = this.quads;
    floats[at] = this.view.toScreenX(x);
    floats[at + 1] = this.view.toScreenY(y);
    words[at + 2] = place;
    words[at + 3] = sizes;
    words[at + 4] = this.colour;
  }
}

function packSizes(half: number, outline: number): number {
  return Math.min(0xffff, half * SIZE_STEPS_PER_PIXEL) | (Math.min(0xffff, outline * OUTLINE_STEPS_PER_PIXEL) << 16);
}
