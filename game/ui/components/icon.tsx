import type { VNode } from 'preact';
import type { ColourRole } from '../../../engine/content/look.ts';
import { reachOf } from '../../render/atlas.ts';
import { pathOf } from '../../render/shape-path.ts';
import { useClient } from '../context.ts';

export interface IconProps {
  shape: string;
  colour?: ColourRole;
  /** Turns a body, which is drawn pointing right, to point up. */
  upright?: boolean;
}

/** One of the content's vector drawings. */
export function Icon({ shape, colour, upright }: IconProps): VNode {
  const strokes = useClient().content.shapes.get(shape)?.strokes ?? [];
  const reach = Math.max(1, ...strokes.map(reachOf)) * 1.1;
  return (
    <svg
      class="icon"
      aria-hidden="true"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      style={colour && { color: `var(--${colour})` }}
    >
      <g transform={upright ? 'scale(1 -1) rotate(90)' : 'scale(1 -1)'}>
        {strokes.map((stroke) => (
          <path key={stroke} d={pathOf(stroke)} fill-opacity={'fill' in stroke ? stroke.fill : 0} />
        ))}
      </g>
    </svg>
  );
}
