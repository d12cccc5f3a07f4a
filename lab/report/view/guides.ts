import type { Sketch } from '../../../engine/core/game.ts';
import { type Child, svg } from './dom.ts';
import { type Point, placeOf, shapeOf } from './shapes.ts';

const LEAST_CELL_PIXELS = 36;
/** With more named shapes than this, their names would bury them. */
const MAX_LABELS = 8;

/** Lines at round distances in the world, which show its scale and how the view moves. */
export function graticule([width, height]: Point, [x, y]: Point, scale: number): Child {
  const power = 10 ** Math.floor(Math.log10(LEAST_CELL_PIXELS / scale));
  const units = [1, 2, 5, 10].map((times) => times * power).find((size) => size * scale >= LEAST_CELL_PIXELS);
  if (!units) return undefined;
  const cell = units * scale;
  const lines = (origin: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length / cell) + 1 }, (_, index) => (origin % cell) + index * cell);
  const d = [
    ...lines(x, width).map((at) => `M${at},0V${height}`),
    ...lines(y, height).map((at) => `M0,${at}H${width}`),
  ];
  const caption = `a square is ${Number(units.toPrecision(1))} across`;
  return svg(
    'g',
    { class: 'graticule' },
    svg('path', { d: d.join('') }),
    svg('text', { x: 10, y: height - 10 }, caption),
  );
}

/** The name by each of a few shapes, unless it would cover another. The focus is named by its ring. */
export function labels(sketch: Sketch, focus: string | undefined, onPage: (at: Point) => Point, scale: number): Child {
  const focused = focus === undefined ? undefined : shapeOf(sketch, focus);
  const named = sketch.shapes.filter((shape) => shape.id && shape.role !== 'warning' && shape !== focused);
  const taken: Point[] = [];
  return (named.length > MAX_LABELS ? [] : named).map((shape) => {
    const { at, reach } = placeOf(shape, sketch);
    const [x, middle] = onPage(at);
    const isFree = (height: number): boolean =>
      taken.every(([u, v]) => Math.abs(u - x) > 110 || Math.abs(v - height) > 16);
    const y = [middle + reach * scale + 18, middle - reach * scale - 8].find(isFree);
    if (y === undefined) return undefined;
    taken.push([x, y]);
    return svg('text', { class: 'label', x, y }, shape.id);
  });
}
