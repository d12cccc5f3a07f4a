import { fileKey } from '../tiled/files.ts';
import type { ImageCut, Level, Tileset } from './level.ts';

/** The top four bits of a cell are flags. */
export const TILE_BITS = 0x0fff_ffff;

/** How to draw one cell: its bottom left goes at the cell's bottom left, moved by the offset. */
export interface TilePicture extends ImageCut {
  offsetX: number;
  offsetY: number;
  /** Swaps x and y. It is applied before the other two flips, and with them makes the rotations. */
  flipDiagonal: boolean;
  flipX: boolean;
  flipY: boolean;
}

/** The tileset that a cell's tile belongs to, from a list in the order of `firstCell`. */
export function tilesetOf<Set extends { firstCell: number }>(tilesets: readonly Set[], cell: number): Set | undefined {
  return tilesets.findLast(({ firstCell }) => firstCell <= (cell & TILE_BITS));
}

function cutOf({ sheet, cuts, tileWidth, tileHeight }: Tileset, id: number): ImageCut | undefined {
  if (!sheet) return cuts[id];
  const x = sheet.margin + (id % sheet.columns) * (tileWidth + sheet.spacing);
  const y = sheet.margin + Math.floor(id / sheet.columns) * (tileHeight + sheet.spacing);
  return { image: sheet.image, x, y, width: tileWidth, height: tileHeight };
}

/** Undefined for an empty cell, and for a tile that names no image. */
export function pictureOf({ tilesets }: Level, cell: number): TilePicture | undefined {
  const tileset = tilesetOf(tilesets, cell);
  const cut = tileset && cutOf(tileset, (cell & TILE_BITS) - tileset.firstCell);
  if (!tileset || !cut) return undefined;
  return {
    ...cut,
    offsetX: tileset.offsetX,
    offsetY: tileset.offsetY,
    flipX: (cell & 0x8000_0000) !== 0,
    flipY: (cell & 0x4000_0000) !== 0,
    flipDiagonal: (cell & 0x2000_0000) !== 0,
  };
}

/** The `fileKey` of each image that a level's tilesets name. */
export function imagesOf({ tilesets }: Level): Set<string> {
  const names = tilesets.flatMap(({ sheet, cuts }) => sheet?.image ?? Object.values(cuts).map(({ image }) => image));
  return new Set(names.map(fileKey));
}
