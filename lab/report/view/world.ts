import type { SketchShape } from '../../../engine/core/game.ts';
import type { Frame } from '../../results/evidence.ts';
import { type Child, nodesOf, svg } from './dom.ts';
import { graticule, labels } from './guides.ts';
import { layer, type Point, placeOf, shapeOf } from './shapes.ts';

/** The picture's size, in its own pixels. */
const [WIDTH, HEIGHT] = [800, 450];
const RING_MARGIN = 10;

/** Shapes that both worlds agree on fade back, so that those that differ stand out. */
function layers({ sketch, expected }: Frame): Child {
  if (!expected) return layer('plain', sketch.shapes, sketch);
  const [now, before] = [sketch, expected].map(({ shapes }) => new Set(shapes.map((shape) => JSON.stringify(shape))));
  const isShared = (shape: SketchShape): boolean => [now, before].every((side) => side.has(JSON.stringify(shape)));
  const differs = (shape: SketchShape): boolean => !isShared(shape);
  return [
    layer('shared', sketch.shapes.filter(isShared), sketch),
    layer('actual', sketch.shapes.filter(differs), sketch),
    layer('expected', expected.shapes.filter(differs), expected),
  ];
}

/** A drawing of the world in each of some frames. It follows and marks the `focus`, if there is one. */
export class World {
  readonly element = svg('svg', { class: 'world', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' });
  private readonly frames: readonly Frame[];
  private readonly focus: string | undefined;

  constructor(frames: readonly Frame[], focus?: string) {
    this.frames = frames;
    this.focus = focus;
  }

  /** The closest view that keeps in sight the focus, or without one, everything that takes part. */
  get fittingZoom(): number {
    const shares = this.frames.flatMap((frame) => {
      const { sketch } = frame;
      const [x, y] = this.centreOf(frame, Infinity);
      const cast = sketch.shapes.filter(({ role }) => role !== 'warning').map((shape) => placeOf(shape, sketch));
      const places = this.placeIn(frame) ? this.frames.flatMap((other) => this.placesIn(other)) : cast;
      const { width, height } = sketch.view;
      return places.map(({ at, reach }) =>
        Math.max((Math.abs(at[0] - x) + 3 * reach) / width, (Math.abs(at[1] - y) + 3 * reach) / height),
      );
    });
    return Math.max(1, Math.min(3, 0.45 / shares.reduce((most, share) => Math.max(most, share), 0)));
  }

  draw(frame: Frame, zoom: number): void {
    const { view } = frame.sketch;
    const scale = zoom * Math.min(WIDTH / view.width, HEIGHT / view.height);
    const [x, y] = this.centreOf(frame, zoom);
    const onPage = ([u, v]: Point): Point => [WIDTH / 2 + (u - x) * scale, HEIGHT / 2 + (v - y) * scale];
    const trail = (side: 'sketch' | 'expected'): Child => {
      const points = this.frames.flatMap((other) => this.placeIn(other, side) ?? []).map(({ at }) => onPage(at));
      const end = points.slice(-1).map(([cx, cy]) => svg('circle', { cx, cy, r: 4 }));
      return svg('g', { class: `trail ${side}` }, svg('polyline', { points: points.join(' ') }), end);
    };
    const ring = this.placesIn(frame)
      .slice(0, 1)
      .map(({ at, reach }) => {
        const [[cx, cy], r] = [onPage(at), reach * scale + RING_MARGIN];
        const name = shapeOf(frame.sketch, this.focus)?.id ?? this.focus;
        return svg(
          'g',
          { class: 'focus' },
          svg('circle', { cx, cy, r }),
          svg('text', { x: cx, y: Math.max(20, cy - r - 8) }, name),
        );
      });
    const transform = `translate(${onPage([0, 0])}) scale(${scale})`;
    this.element.setAttribute('aria-label', `The world after step ${frame.step}`);
    this.element.replaceChildren(
      ...nodesOf([
        graticule([WIDTH, HEIGHT], onPage([0, 0]), scale),
        svg('g', { transform }, layers(frame)),
        ...[trail('sketch'), trail('expected'), labels(frame.sketch, this.focus, onPage, scale), ring],
      ]),
    );
  }

  private placeIn(frame: Frame, side: 'sketch' | 'expected' = 'sketch'): ReturnType<typeof placeOf> | undefined {
    const sketch = frame[side];
    const shape = sketch && this.focus !== undefined ? shapeOf(sketch, this.focus) : undefined;
    return shape && sketch && placeOf(shape, sketch);
  }

  private placesIn(frame: Frame): ReturnType<typeof placeOf>[] {
    return [this.placeIn(frame), this.placeIn(frame, 'expected')].flatMap((place) => place ?? []);
  }

  /** The middle of the game's own view, moved towards the focus as far as zooming in allows, and until it is in sight. */
  private centreOf(frame: Frame, zoom: number): Point {
    const { view, yUp } = frame.sketch;
    const middle: Point = [view.x, yUp ? -view.y : view.y];
    const [{ at } = { at: middle }] = this.placesIn(frame);
    const towards = (axis: number, size: number): number =>
      at[axis] + Math.max(-0.35 * size, Math.min(0.35 * size, middle[axis] - at[axis])) / zoom ** 2;
    return [towards(0, view.width), towards(1, view.height)];
  }
}
