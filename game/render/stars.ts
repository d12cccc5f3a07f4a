import { combine, scramble } from '../../engine/core/hash.ts';
import { unitOf } from '../../engine/core/random.ts';
import { DISC } from './atlas.ts';
import { mixColours, WHITE } from './palette.ts';
import type { Scene } from './scene.ts';

/** How closely each layer of stars keeps up with the camera. The further, the closer. */
const DEPTHS = [0.85, 0.65];

/** A star field below the floor. Each star's place is a hash of its cell, so the sky has no end and no state. */
export function drawStars({ pen, view, floor, layers, effects }: Scene): void {
  if (effects.calm) return;
  const cell = floor.spacing * 3.5;
  const { minX, minY, maxX, maxY } = view.visible;
  const colour = mixColours(floor.line, WHITE, 0.6);
  pen.on(layers.fields);
  for (const [layer, depth] of DEPTHS.entries()) {
    const shiftX = view.x * depth;
    const shiftY = view.y * depth;
    for (let column = Math.floor((minX - shiftX) / cell); column * cell + shiftX < maxX; column++) {
      for (let row = Math.floor((minY - shiftY) / cell); row * cell + shiftY < maxY; row++) {
        const bits = scramble(combine(combine(layer, column), row));
        const x = (column + unitOf(bits)) * cell + shiftX;
        const y = (row + unitOf(bits << 10)) * cell + shiftY;
        pen.ink(colour, 0.15 + 0.6 * unitOf(bits << 20) ** 2, 0, 1, 0);
        pen.shape(DISC, x, y, (pen.hairline * (0.9 + 0.4 * layer)) / view.scale);
      }
    }
  }
}
