import type { Sketch, SketchShape } from '../../engine/core/game.ts';
import { Branch, type Value } from './copy.ts';

type Spot = { id: string; x: number; y: number; radius?: number };

/** The steps of a divergence that are drawn, counted from the first that differs. */
export const FRAME_OFFSETS = [-60, -40, -20, -10, -5, -2, -1, 0, 1, 2, 5, 10, 20, 30, 45, 60, 90, 120];

const MAX_SHAPES = 300;

function member(value: Value, key: string): Value {
  const index = value instanceof Branch ? (value.keys?.indexOf(key) ?? -1) : -1;
  return index < 0 ? undefined : (value as Branch).values[index];
}

function spotOf(id: string, branch: Branch): Spot | undefined {
  const place = member(branch, 'position') ?? member(branch, 'pos') ?? branch;
  const [x, y, radius] = [member(place, 'x'), member(place, 'y'), member(branch, 'radius')];
  if (!Number.isFinite(x) || !Number.isFinite(y)) return undefined;
  return { id, x: x as number, y: y as number, radius: Number.isFinite(radius) ? (radius as number) : undefined };
}

/** A drawing for a game that has no `sketch()`: a dot for each outermost object with an `x` and a `y`. */
export function guessSketch(state: Value): Sketch | undefined {
  const spots: Spot[] = [];
  const paths = new Map<Branch, string>(state instanceof Branch ? [[state, '']] : []);
  for (const [branch, path] of paths) {
    const spot = spotOf(path, branch);
    if (spot) spots.push(spot);
    if ((spot && path) || ArrayBuffer.isView(branch.values)) continue;
    for (const [index, value] of Array.from(branch.values).entries()) {
      if (value instanceof Branch && !paths.has(value)) paths.set(value, `${path && `${path}.`}${branch.keyAt(index)}`);
    }
  }
  if (spots.length === 0) return undefined;
  const span = (axis: 'x' | 'y'): [middle: number, size: number] => {
    const low = spots.reduce((least, spot) => Math.min(least, spot[axis]), 0);
    const high = spots.reduce((most, spot) => Math.max(most, spot[axis]), 0);
    return [(low + high) / 2, high - low];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  const size = 1.2 * Math.max(width, height, 1);
  const shapes = spots.map((spot): SketchShape => ({ ...spot, kind: 'circle', radius: spot.radius ?? size / 80 }));
  return { view: { x, y, width: size, height: size }, yUp: false, shapes };
}

function anchorOf(shape: SketchShape): [number, number] {
  if (shape.kind === 'circle') return [shape.x, shape.y];
  return shape.kind === 'line' ? shape.from : (shape.points[0] ?? [0, 0]);
}

/** Keeps a sketch small enough to store, by the shapes that are nearest to `focus`, or to the middle of its view. */
export function trimSketch(sketch: Sketch, focus?: string): Sketch {
  const focused = focus === undefined ? undefined : sketch.shapes.find(({ id }) => id === focus);
  const [x, y] = focused ? anchorOf(focused) : [sketch.view.x, sketch.view.y];
  const distance = (shape: SketchShape): number => Math.hypot(anchorOf(shape)[0] - x, anchorOf(shape)[1] - y);
  const reach = Float64Array.from(sketch.shapes, distance).sort()[MAX_SHAPES - 1] ?? Infinity;
  const shapes = sketch.shapes.filter((shape) => distance(shape) <= reach).slice(0, 2 * MAX_SHAPES);
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
  return JSON.parse(JSON.stringify({ ...sketch, shapes }, rounded));
}
