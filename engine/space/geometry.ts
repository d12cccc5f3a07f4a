import { clamp, length } from '../core/math.ts';

/** The time of a sweep that touches nothing. Any time of contact is from 0 to 1. */
export const MISS = 2;

/**
 * When a point that starts at (x, y) and moves by (dx, dy) first comes within `radius` of the origin. A moving circle
 * against a still one, and so a capsule against a circle, is the same question with the radii added.
 */
export function sweepCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const gap = x * x + y * y - radius * radius;
  if (gap < 0) return 0;
  const closing = -(x * dx + y * dy);
  const speedSquared = dx * dx + dy * dy;
  const discriminant = closing * closing - speedSquared * gap;
  if (closing <= 0 || discriminant <= 0) return MISS;
  const time = (closing - Math.sqrt(discriminant)) / speedSquared;
  return time <= 1 ? time : MISS;
}

/** A convex polygon's corners, anticlockwise. */
export type Polygon = readonly (readonly [x: number, y: number])[];

export function isConvex(polygon: Polygon): boolean {
  return polygon.every(([x, y], index) => {
    const [nextX, nextY] = polygon[(index + 1) % polygon.length];
    const turns = polygon.map(([otherX, otherY]) => (nextX - x) * (otherY - y) - (nextY - y) * (otherX - x));
    return turns.filter((turn) => turn > 0).length === polygon.length - 2;
  });
}

export function boundingRadius(polygon: Polygon): number {
  return Math.max(...polygon.map(([x, y]) => length(x, y)));
}

/**
 * A circle in a shape's own frame, and what was last found out about it. Question and answer are fields because a
 * call with doubles for arguments would allocate.
 */
export class Overlap {
  x = 0;
  y = 0;
  radius = 0;
  /** How the circle moves, for a sweep. */
  dx = 0;
  dy = 0;
  /** The way out of the shape, as a unit vector. */
  normalX = 0;
  normalY = 0;
  /** How far that way the circle must move to be clear. Zero or less when it is clear already. */
  depth = 0;
  /** When a sweep first touches the shape, or MISS. */
  time = MISS;
}

/** Finds the normal and the depth. */
export function overlapPolygon(polygon: Polygon, out: Overlap): void {
  const { x, y, radius } = out;
  let inside = true;
  let nearest = Infinity;
  for (let i = 0; i < polygon.length; i++) {
    const from = polygon[i];
    const to = polygon[(i + 1) % polygon.length];
    const edgeX = to[0] - from[0];
    const edgeY = to[1] - from[1];
    const edge = length(edgeX, edgeY);
    const along = clamp(((x - from[0]) * edgeX + (y - from[1]) * edgeY) / (edge * edge), 0, 1);
    const awayX = x - from[0] - edgeX * along;
    const awayY = y - from[1] - edgeY * along;
    if (awayX * edgeY - awayY * edgeX > 0) inside = false;
    const distance = length(awayX, awayY);
    if (distance >= nearest) continue;
    nearest = distance;
    out.normalX = distance > 0 ? awayX / distance : edgeY / edge;
    out.normalY = distance > 0 ? awayY / distance : -edgeX / edge;
  }
  if (inside && nearest > 0) {
    out.normalX = -out.normalX;
    out.normalY = -out.normalY;
  }
  out.depth = inside ? radius + nearest : radius - nearest;
}

/** Finds the time. */
export function sweepPolygon(polygon: Polygon, out: Overlap): void {
  const { x, y, dx, dy, radius } = out;
  overlapPolygon(polygon, out);
  let first = out.depth > 0 ? 0 : MISS;
  for (let i = 0; i < polygon.length && first > 0; i++) {
    const from = polygon[i];
    const to = polygon[(i + 1) % polygon.length];
    const startX = x - from[0];
    const startY = y - from[1];
    first = Math.min(first, sweepCircle(startX, startY, dx, dy, radius));
    const edge = length(to[0] - from[0], to[1] - from[1]);
    const alongX = (to[0] - from[0]) / edge;
    const alongY = (to[1] - from[1]) / edge;
    const closing = dy * alongX - dx * alongY;
    if (closing <= 0) continue;
    const time = (startX * alongY - startY * alongX - radius) / closing;
    const along = (startX + dx * time) * alongX + (startY + dy * time) * alongY;
    if (time >= 0 && time <= 1 && along >= 0 && along <= edge) first = Math.min(first, time);
  }
  out.time = first;
}
