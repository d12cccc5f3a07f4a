import { clamp, length } from '../core/math.ts';
import { TileBox, type TileMap } from './tiles.ts';

/** How many cells away a way out is looked for. A box that is buried deeper rises until one is in reach. */
const REACH = 2;

const trial = new TileBox();

/** Moves a box that is inside tiles towards the nearest place where it fits, by no more than its `correction`. */
export function pushOut(tiles: TileMap, box: TileBox): void {
  const { x, y, halfWidth, halfHeight } = box;
  const { tileWidth, tileHeight } = tiles;
  const homeColumn = Math.floor(x / tileWidth);
  const homeRow = Math.floor(y / tileHeight);
  const onMap = tiles.contains(homeColumn, homeRow);
  trial.halfWidth = halfWidth;
  trial.halfHeight = halfHeight;
  let nearest = Infinity;
  let exitX = x;
  let exitY = y;
  for (let row = homeRow - REACH; row <= homeRow + REACH; row++) {
    for (let column = homeColumn - REACH; column <= homeColumn + REACH; column++) {
      // A body is never pushed off the sides or the bottom of the map.
      if (onMap && !tiles.contains(column, Math.max(0, row))) continue;
      const inX = clamp(x, column * tileWidth + halfWidth, (column + 1) * tileWidth - halfWidth);
      const inY = clamp(y, row * tileHeight + halfHeight, (row + 1) * tileHeight - halfHeight);
      // Into the cell along x alone, along y alone, and along both.
      for (let axes = 1; axes <= 3; axes++) {
        trial.x = axes & 1 ? inX : x;
        trial.y = axes & 2 ? inY : y;
        const distance = length(trial.x - x, trial.y - y);
        if (distance >= nearest || tiles.overlaps(trial)) continue;
        nearest = distance;
        exitX = trial.x;
        exitY = trial.y;
      }
    }
  }
  if (nearest === Infinity) {
    box.y -= box.correction;
    return;
  }
  const share = Math.min(1, box.correction / nearest);
  box.x += (exitX - x) * share;
  box.y += (exitY - y) * share;
}
