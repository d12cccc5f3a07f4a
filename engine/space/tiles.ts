/** Overlaps thinner than this do not count, so that rounding never snags a box on a seam between tiles. */
export const SKIN = 1e-6;

/** A box on its way through tiles, with y down. It is no larger than a tile. One is reused for every body. */
export class TileBox {
  /** The centre. */
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  /** The move that it wants to make. */
  dx = 0;
  dy = 0;
  /** How far it may slip sideways to rise past a corner. */
  nudge = 0;
  /** How far one move may push it when it starts inside a tile. */
  correction = 0;
  /** What stopped the last move. `wall` is -1 on the left, 1 on the right and 0 for none. */
  ground = false;
  ceiling = false;
  wall = 0;
}

/** Which cells of a grid block. All around the grid is open. */
export class TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  private readonly cells: Uint8Array;

  /** `solid` has a string for each row, in which `#` blocks. */
  constructor(solid: readonly string[], tileWidth: number, tileHeight: number) {
    this.rows = solid.length;
    this.columns = solid[0]?.length ?? 0;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.cells = new Uint8Array(this.columns * this.rows);
    for (const [row, text] of solid.entries()) {
      for (let column = 0; column < this.columns; column++) {
        if (text[column] === '#') this.cells[row * this.columns + column] = 1;
      }
    }
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  isSolid(column: number, row: number): boolean {
    return this.contains(column, row) && this.cells[row * this.columns + column] === 1;
  }

  /** Whether any cell in a range blocks. Both ends are included. */
  anySolid(left: number, top: number, right: number, bottom: number): boolean {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (this.isSolid(column, row)) return true;
    }
    return false;
  }

  leftColumn(box: TileBox): number {
    return Math.floor((box.x - box.halfWidth + SKIN) / this.tileWidth) | 0;
  }

  rightColumn(box: TileBox): number {
    return Math.floor((box.x + box.halfWidth - SKIN) / this.tileWidth) | 0;
  }

  topRow(box: TileBox): number {
    return Math.floor((box.y - box.halfHeight + SKIN) / this.tileHeight) | 0;
  }

  bottomRow(box: TileBox): number {
    return Math.floor((box.y + box.halfHeight - SKIN) / this.tileHeight) | 0;
  }

  overlaps(box: TileBox): boolean {
    return this.anySolid(this.leftColumn(box), this.topRow(box), this.rightColumn(box), this.bottomRow(box));
  }
}
