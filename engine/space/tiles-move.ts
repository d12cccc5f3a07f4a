import { SKIN, type TileBox, type TileMap } from './tiles.ts';
import { pushOut } from './tiles-push-out.ts';

// Each sweep visits every column or row that the leading edge enters, so no speed can skip a tile.

function sweepX(tiles: TileMap, box: TileBox): void {
  const way = box.dx > 0 ? 1 : -1;
  const top = tiles.topRow(box);
  const bottom = tiles.bottomRow(box);
  const from = way > 0 ? tiles.rightColumn(box) : tiles.leftColumn(box);
  box.x += box.dx;
  const to = Math.max(-1, Math.min(tiles.columns, (box.x + way * (box.halfWidth - SKIN)) / tiles.tileWidth));
  for (let column = from + way; (Math.floor(to) - column) * way >= 0; column += way) {
    if (!tiles.anySolid(column, top, column, bottom)) continue;
    box.x = (way > 0 ? column : column + 1) * tiles.tileWidth - way * box.halfWidth;
    box.wall = way;
    return;
  }
}

function sweepY(tiles: TileMap, box: TileBox): void {
  const way = box.dy > 0 ? 1 : -1;
  const left = tiles.leftColumn(box);
  const right = tiles.rightColumn(box);
  const from = way > 0 ? tiles.bottomRow(box) : tiles.topRow(box);
  box.y += box.dy;
  const to = Math.max(-1, Math.min(tiles.rows, (box.y + way * (box.halfHeight - SKIN)) / tiles.tileHeight));
  for (let row = from + way; (Math.floor(to) - row) * way >= 0; row += way) {
    if (!tiles.anySolid(left, row, right, row)) continue;
    box.y = (way > 0 ? row : row + 1) * tiles.tileHeight - way * box.halfHeight;
    box.ground = way > 0;
    box.ceiling = way < 0;
    return;
  }
}

/** Slips a box that has met a ceiling into the open column that it is already partly in, if that is near enough. */
function slipPastCorner(tiles: TileMap, box: TileBox): boolean {
  const above = tiles.topRow(box) - 1;
  const left = tiles.leftColumn(box);
  const right = tiles.rightColumn(box);
  const way = tiles.isSolid(left, above) ? 1 : -1;
  if (way * box.dx < 0 || tiles.isSolid(way > 0 ? right : left, above)) return false;
  const x = right * tiles.tileWidth + way * box.halfWidth;
  if (Math.abs(x - box.x) > box.nudge) return false;
  box.x = x;
  return true;
}

/** Moves a box along x and then y, and sets its flags. One that starts inside a tile only works its way out. */
export function moveBox(tiles: TileMap, box: TileBox): void {
  box.ground = box.ceiling = false;
  box.wall = 0;
  if (tiles.overlaps(box)) {
    pushOut(tiles, box);
    return;
  }
  if (box.dx !== 0) sweepX(tiles, box);
  const wantedY = box.y + box.dy;
  if (box.dy !== 0) sweepY(tiles, box);
  if (box.ceiling && slipPastCorner(tiles, box)) {
    box.ceiling = false;
    box.dy = wantedY - box.y;
    if (box.dy < 0) sweepY(tiles, box);
  }
}
