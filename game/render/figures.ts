import { clamp, TAU } from '../../engine/core/math.ts';
import type { Polygon } from '../../engine/space/geometry.ts';
import type { Pen } from './pen.ts';

/** Enough pieces that none strays a quarter of a pixel from the curve. */
function piecesIn(pen: Pen, radius: number, sweep: number): number {
  return Math.ceil((clamp(Math.sqrt(radius * pen.view.scale) * 4.5, 12, 256) * Math.abs(sweep)) / TAU);
}

/** A whole circle unless it is given the angles to run between. */
export function arc(pen: Pen, x: number, y: number, radius: number, width = 0, from = 0, sweep = TAU): void {
  if (radius <= 0 || !pen.view.sees(x, y, radius + width)) return;
  const pieces = piecesIn(pen, radius, sweep);
  let ax = Math.cos(from);
  let ay = Math.sin(from);
  for (let i = 1; i <= pieces; i++) {
    const bx = Math.cos(from + (sweep * i) / pieces);
    const by = Math.sin(from + (sweep * i) / pieces);
    pen.ribbon(x + ax * radius, y + ay * radius, ax, ay, x + bx * radius, y + by * radius, bx, by, width);
    ax = bx;
    ay = by;
  }
}

export function dashedCircle(pen: Pen, x: number, y: number, radius: number, dashes: number, turn: number): void {
  for (let i = 0; i < dashes; i++) arc(pen, x, y, radius, 0, turn + (TAU * i) / dashes, (TAU * 0.55) / dashes);
}

export function wedge(pen: Pen, x: number, y: number, radius: number, from = 0, sweep = TAU): void {
  if (radius <= 0 || !pen.view.sees(x, y, radius)) return;
  const pieces = piecesIn(pen, radius, sweep);
  for (let i = 0; i < pieces; i++) {
    const a = from + (sweep * i) / pieces;
    const b = a + sweep / pieces;
    pen.patch(
      x,
      y,
      x + Math.cos(a) * radius,
      y + Math.sin(a) * radius,
      x + Math.cos(b) * radius,
      y + Math.sin(b) * radius,
      x,
      y,
    );
  }
}

export function fillBox(pen: Pen, left: number, top: number, right: number, bottom: number): void {
  pen.patch(left, top, right, top, right, bottom, left, bottom);
}

/** Fills a box with ink that is full at `fromY` and gone at `toY`. */
export function fadeBox(pen: Pen, left: number, fromY: number, right: number, toY: number): void {
  pen.patch(left, fromY, right, fromY, right, toY, left, toY, true);
}

export function outlineBox(pen: Pen, left: number, top: number, right: number, bottom: number, width = 0): void {
  pen.line(left - width / 2, top, right + width / 2, top, width);
  pen.line(left - width / 2, bottom, right + width / 2, bottom, width);
  pen.line(left, top, left, bottom, width);
  pen.line(right, top, right, bottom, width);
}

type Edge = [ax: number, ay: number, bx: number, by: number];

/** The edges of a polygon that has been moved to a place, and turned to face along a unit vector. */
function edgesOf(points: Polygon, x: number, y: number, alongX: number, alongY: number): Edge[] {
  const placed = points.map(([u, v]) => [x + u * alongX - v * alongY, y + u * alongY + v * alongX] as const);
  return placed.map((from, index) => [...from, ...placed[(index + 1) % placed.length]]);
}

export function outlinePolygon(pen: Pen, points: Polygon, x: number, y: number, alongX: number, alongY: number): void {
  for (const edge of edgesOf(points, x, y, alongX, alongY)) pen.line(...edge);
}

/** The polygon must be convex. */
export function fillPolygon(pen: Pen, points: Polygon, x: number, y: number, alongX: number, alongY: number): void {
  const [[firstX, firstY], ...edges] = edgesOf(points, x, y, alongX, alongY);
  for (const edge of edges) pen.patch(firstX, firstY, ...edge, firstX, firstY);
}
