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
  /** Two drawings that share the place of this one. */
  pair?: IconProps[];
}

const PAIR_PLACES = ['translate(-0.45 -0.3) scale(0.68)', 'translate(0.45 0.3) scale(0.68)'];

function Drawing({ shape, colour, upright, place = '' }: IconProps & { place?: string }): VNode {
  const strokes = useClient().content.shapes.get(shape)?.strokes ?? [];
  const scale = 1 / Math.max(1, ...strokes.map(reachOf));
  return (
    <g
      transform={`${place} scale(${scale} ${-scale}) rotate(${upright ? 90 : 0})`}
      style={colour && { color: `var(--${colour})` }}
    >
      {strokes.map((stroke) => (
        <path key={stroke} d={pathOf(stroke)} fill-opacity={'fill' in stroke ? stroke.fill : 0} />
      ))}
    </g>
  );
}

/** One of the content's vector drawings. */
export function Icon({ pair, colour, ...drawing }: IconProps): VNode {
  return (
    <svg class="icon" aria-hidden="true" viewBox="-1.1 -1.1 2.2 2.2" style={colour && { color: `var(--${colour})` }}>
      {pair ? (
        pair.map((half, index) => <Drawing key={half.shape} {...half} place={PAIR_PLACES[index]} />)
      ) : (
        <Drawing {...drawing} />
      )}
    </svg>
  );
}
