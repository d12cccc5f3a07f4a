import type { ImageCut, Tileset } from '../level/level.ts';
import type { TiledDocument } from './document.ts';
import { baseName, quoted } from './files.ts';
import { sameName, type TiledTile, type TiledTileset, type TilesetUse, tilesetFormat } from './format.ts';

/** A tileset as a map or a template uses it. */
export interface UsedTileset {
  firstCell: number;
  set: TiledTileset;
  tiles: Map<number, TiledTile>;
}

/** Reads an embedded tileset, or the file that an external one names. */
export function useTileset(file: TiledDocument, use: TilesetUse): UsedTileset {
  const home = use.source === undefined ? file : file.follow(use.source, 'tileset');
  const set = home.read(tilesetFormat, home === file ? use : home.value, 'The tileset');
  return { firstCell: use.firstgid, set, tiles: new Map(set.tiles.map((tile) => [tile.id, tile])) };
}

/** The cell numbers of the tiles that have `solid: true`. */
export function solidCells(tilesets: readonly UsedTileset[]): Set<number> {
  const isSolid = ({ properties }: TiledTile): boolean =>
    properties.some(
      ({ name, value }) =>
        sameName(name, 'solid') && (value === true || (typeof value === 'string' && sameName(value, 'true'))),
    );
  return new Set(tilesets.flatMap(({ firstCell, set }) => set.tiles.filter(isSolid).map(({ id }) => firstCell + id)));
}

export function cutOfTile({ image, x, y, width, height, imagewidth, imageheight }: TiledTile): ImageCut | undefined {
  return image
    ? { image: baseName(image), x, y, width: width || imagewidth, height: height || imageheight }
    : undefined;
}

/** What drawing needs of a tileset. */
export function forDrawing({ firstCell, set }: UsedTileset): Tileset {
  const { image, margin, spacing, tilewidth, tileheight, tileoffset } = set;
  const columns = set.columns || Math.floor((set.imagewidth - margin + spacing) / Math.max(1, tilewidth + spacing));
  const cuts = set.tiles.filter((tile) => tile.image).map((tile) => [tile.id, cutOfTile(tile)]);
  return {
    firstCell,
    tileWidth: tilewidth,
    tileHeight: tileheight,
    offsetX: tileoffset.x,
    offsetY: tileoffset.y,
    ...(image && columns > 0 && { sheet: { image: baseName(image), columns, margin, spacing } }),
    cuts: Object.fromEntries(cuts),
  };
}

/** What Tiled shows of a tileset and the game does not, as sentences. */
export function undrawnIn({ set }: UsedTileset): string[] {
  const tileset = `The tileset ${quoted(set.name)}`;
  return [
    ...(set.tiles.some(({ animation }) => animation) ? [`${tileset} is drawn without its animations.`] : []),
    ...(set.transparentcolor ? [`${tileset} is drawn with its transparent colour showing.`] : []),
  ];
}
