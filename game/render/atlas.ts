import type { ShapeDefinition } from '../../engine/content/look.ts';
import { clamp } from '../../engine/core/math.ts';

/** The side of a cell in texels, and the cells in a row. */
export const CELL = 64;
export const COLUMNS = 16;
/** How many texels the stored vector, and the stored distance, can reach. */
export const NEAR = 4;
export const FAR = 48;
/** Room around a drawing for its outline. */
const MARGIN = 1.28;

type Stroke = ShapeDefinition['strokes'][number];
type Point = readonly [x: number, y: number];

/** A drawing's place in the atlas. Its cell spans `extent` body radii each way from the centre. */
export interface Mark {
  readonly cell: number;
  readonly extent: number;
  readonly strokes: readonly Stroke[];
}

/** Cells that the pen needs whatever the content holds. */
export const SOLID: Mark = { cell: 0, extent: 1, strokes: [{ circle: 9, at: [0, 0], fill: 1 }] };
export const LINE: Mark = {
  cell: 1,
  extent: 1,
  strokes: [
    {
      line: [
        [-9, 0],
        [9, 0],
      ],
    },
  ],
};
export const DISC: Mark = { cell: 2, extent: MARGIN, strokes: [{ circle: 1, at: [0, 0], fill: 1 }] };
export const HALO: Mark = { cell: 3, extent: 1, strokes: [] };

export function reachOf(stroke: Stroke): number {
  if ('circle' in stroke) return Math.max(...stroke.at.map(Math.abs)) + stroke.circle;
  return Math.max(...('line' in stroke ? stroke.line : stroke.polygon).flat().map(Math.abs));
}

/** What lies nearest to one texel, and how opaque the fill is there. */
class Sample {
  dx = 0;
  dy = 0;
  squared = 0;
  fill = 0;

  measure(strokes: readonly Stroke[], x: number, y: number): void {
    this.dx = this.dy = this.squared = 1e6;
    this.fill = 0;
    for (const stroke of strokes) {
      if ('line' in stroke) this.follow(stroke.line, 1, x, y);
      else if ('polygon' in stroke) {
        if (this.follow(stroke.polygon, 0, x, y)) this.fill = Math.max(this.fill, stroke.fill);
      } else {
        const dx = x - stroke.at[0];
        const dy = y - stroke.at[1];
        const outside = 1 - stroke.circle / (Math.sqrt(dx * dx + dy * dy) + 1e-9);
        this.offer(dx * outside, dy * outside);
        if (outside < 0) this.fill = Math.max(this.fill, stroke.fill);
      }
    }
  }

  /** Offers each edge, from the one that ends at `first`, and says whether the edges enclose the point. */
  private follow(points: readonly Point[], first: number, x: number, y: number): boolean {
    let inside = false;
    for (let i = first; i < points.length; i++) {
      const from = points[(i || points.length) - 1];
      const edgeX = points[i][0] - from[0];
      const edgeY = points[i][1] - from[1];
      const dx = x - from[0];
      const dy = y - from[1];
      const along = clamp((dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY || 1), 0, 1);
      this.offer(dx - edgeX * along, dy - edgeY * along);
      if (dy < 0 !== dy < edgeY && dx < (edgeX * dy) / edgeY) inside = !inside;
    }
    return inside;
  }

  private offer(dx: number, dy: number): void {
    if (dx * dx + dy * dy >= this.squared) return;
    this.squared = dx * dx + dy * dy;
    this.dx = dx;
    this.dy = dy;
  }
}

/**
 * Every vector drawing, as a field. A texel holds the vector to the nearest stroke, the distance to it, and the fill.
 * The vector is linear beside a stroke, so it interpolates exactly and an outline stays sharp at any size. The distance
 * covers the places between two strokes, where the vector passes through zero.
 */
export class Atlas {
  readonly marks: Mark[] = [SOLID, LINE, DISC, HALO];
  readonly rows: number;
  private readonly byId = new Map<string, Mark>();

  constructor(shapes: readonly ShapeDefinition[]) {
    for (const { id, strokes } of shapes) {
      const mark = { cell: this.marks.length, extent: Math.max(...strokes.map(reachOf)) * MARGIN, strokes };
      this.marks.push(mark);
      this.byId.set(id, mark);
    }
    this.rows = Math.ceil(this.marks.length / COLUMNS);
  }

  mark(id: string): Mark {
    const mark = this.byId.get(id);
    if (!mark) throw new Error(`There is no shape called "${id}"`);
    return mark;
  }

  /** RGBA texels, `COLUMNS * CELL` to a row. */
  bake(): Uint8ClampedArray {
    const texels = new Uint8ClampedArray(COLUMNS * this.rows * CELL * CELL * 4);
    for (const mark of this.marks) bakeCell(texels, mark);
    return texels;
  }
}

function bakeCell(texels: Uint8ClampedArray, mark: Mark): void {
  const sample = new Sample();
  // Content is frozen, and reading a frozen array is several times slower than reading a copy.
  const strokes = structuredClone(mark.strokes);
  const perUnit = CELL / 2 / mark.extent;
  for (let row = 0; row < CELL; row++) {
    let at = ((Math.floor(mark.cell / COLUMNS) * CELL + row) * COLUMNS + (mark.cell % COLUMNS)) * CELL * 4;
    for (let column = 0; column < CELL; column++, at += 4) {
      const x = (column + 0.5 - CELL / 2) / perUnit;
      const y = (row + 0.5 - CELL / 2) / perUnit;
      sample.measure(strokes, x, y);
      texels[at] = 127.5 + (sample.dx * perUnit * 127.5) / NEAR;
      texels[at + 1] = 127.5 + (sample.dy * perUnit * 127.5) / NEAR;
      texels[at + 2] = (Math.sqrt(sample.squared) * perUnit * 255) / FAR;
      texels[at + 3] = 255 * (mark === HALO ? Math.max(0, 1 - Math.hypot(x, y)) ** 2 : sample.fill);
    }
  }
}
