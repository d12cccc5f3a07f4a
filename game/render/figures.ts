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

export function outlineBox(pen: Pen, left: number, top: number, right: number, bottom: number, width = 0): void {
  pen.line(left - width / 2, top, right + width / 2, top, width);
  pen.line(left - width / 2, bottom, right + width / 2, bottom, width);
  pen.line(left, top, left, bottom, width);
  pen.line(right, top, right, bottom, width);
}

/** The edges of a polygon that has been turned to face along a unit vector. */
export function outlinePolygon(pen: Pen, points: Polygon, x: number, y: number, alongX: number, alongY: number): void {
  for (let i = 0; i < points.length; i++) {
    const [ax, ay] = points[i];
    const [bx, by] = points[(i + 1) % points.length];
    pen.line(
      x + ax * alongX - ay * alongY,
      y + ax * alongY + ay * alongX,
      x + bx * alongX - by * alongY,
      y + bx * alongY + by * alongX,
    );
  }
}
