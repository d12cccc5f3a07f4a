import type { ShapeDefinition } from '../../engine/content/look.ts';

/** One stroke of a drawing as SVG path data. */
export function pathOf(stroke: ShapeDefinition['strokes'][number]): string {
  if ('line' in stroke) return `M${stroke.line.join(' ')}`;
  if ('polygon' in stroke) return `M${stroke.polygon.join(' ')}Z`;
  const { circle: radius, at } = stroke;
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${at[0] - radius} ${at[1]}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}
