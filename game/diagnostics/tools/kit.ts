import type { Json } from '../../../engine/core/game.ts';
import type { Run } from '../../app/playable.ts';
import type { Scene } from '../../render/scene.ts';

/** What the shared tools need to know about one game. Changes are commands, so that a replay holds them. */
export interface Kit {
  /** Hitboxes, forces and fields. */
  drawBodies(scene: Scene, run: Run): void;
  /** The collision grid or the tile grid. */
  drawGrid(scene: Scene, run: Run): void;
  spawnables(run: Run): readonly string[];
  spawn(run: Run, id: string, x: number, y: number): Json;
  grantables(run: Run): readonly string[];
  isInvulnerable(run: Run): boolean;
  /** Other commands, by the label of their button. */
  shortcuts: Record<string, Json>;
}

export function drawLattice(
  { pen, view }: Scene,
  originX: number,
  originY: number,
  width: number,
  height: number,
): void {
  const { minX, minY, maxX, maxY } = view.visible;
  for (let x = originX + Math.ceil((minX - originX) / width) * width; x < maxX; x += width) pen.line(x, minY, x, maxY);
  for (let y = originY + Math.ceil((minY - originY) / height) * height; y < maxY; y += height)
    pen.line(minX, y, maxX, y);
}
