import type { Sketch, SketchShape } from '../../../engine/core/game.ts';
import { svg } from './dom.ts';

export type Point = [x: number, y: number];

/** Where a shape is, with y pointing down the page, and how far it reaches from there. */
export function placeOf(shape: SketchShape, { yUp }: Sketch): { at: Point; reach: number } {
  const down = yUp ? -1 : 1;
  if (shape.kind === 'circle') return { at: [shape.x, shape.y * down], reach: shape.radius };
  if (shape.kind === 'line') return { at: [shape.from[0], shape.from[1] * down], reach: shape.width };
  const mean = (axis: number): number =>
    shape.points.reduce((sum, point) => sum + point[axis], 0) / shape.points.length;
  const [x, y] = [mean(0), mean(1)];
  return { at: [x, y * down], reach: Math.max(...shape.points.map(([u, v]) => Math.hypot(u - x, v - y))) };
}

/** The shape of an entity, or else of whatever holds the field at that path. */
export function shapeOf({ shapes }: Sketch, name: string | undefined): SketchShape | undefined {
  return shapes.find(({ id }) => id === name) ?? shapes.find(({ id }) => id && name?.startsWith(`${id}.`));
}

function pathOf(shape: SketchShape): string {
  if (shape.kind === 'polygon') return `M${shape.points.join('L')}Z`;
  if (shape.kind === 'circle') {
    const { x, y, radius } = shape;
    return `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0Z`;
  }
  const [[x, y], [toX, toY]] = [shape.from, shape.to];
  const half = shape.width / 2 / (Math.hypot(toX - x, toY - y) || 1);
  const [u, v] = [(y - toY) * half, (toX - x) * half];
  return `M${x + u},${y + v}L${toX + u},${toY + v}L${toX - u},${toY - v}L${x - u},${y - v}Z`;
}

/** Draws shapes of a sketch, each with its name as a tooltip. */
export function layer(name: string, shapes: readonly SketchShape[], { yUp }: Sketch): SVGElement {
  const drawn = shapes.map((shape) =>
    svg('path', { d: pathOf(shape), 'data-role': shape.role ?? 'neutral' }, shape.id && svg('title', {}, shape.id)),
  );
  return svg('g', { class: name, transform: yUp && 'scale(1,-1)' }, drawn);
}
