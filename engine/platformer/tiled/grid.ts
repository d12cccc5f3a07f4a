import type { Bounds } from '../../space/camera.ts';
import { LAYER_NAMES, type TileLayer } from '../level/level.ts';
import { LIMITS } from '../level/limits.ts';
import { decodeCells } from './cells.ts';
import type { TiledDocument } from './document.ts';
import { quoted } from './files.ts';
import type { TiledLayer, TiledMap } from './format.ts';
import type { LayersByName } from './layers.ts';

/** A map's tile layers on one grid, which is that of its first TilesSolids layer. */
export interface Grid {
  width: number;
  height: number;
  /** Where the grid's top left is, in the map's own pixels. */
  originX: number;
  originY: number;
  layers: TileLayer[];
}

type Patch = { x: number; y: number; width: number; cells: Uint32Array };
type PlacedLayer = Omit<TileLayer, 'cells'> & { patches: Patch[] };

const TOO_MANY_CELLS = `Its tile layers hold more than the limit of ${LIMITS.cells} cells.`;

function checkSize(file: TiledDocument, width: number, height: number): void {
  if (width <= LIMITS.side && height <= LIMITS.side && width * height <= LIMITS.area) return;
  file.refuse(`It is ${width} x ${height} tiles, past the limit of ${LIMITS.side} a side and ${LIMITS.area} in all.`);
}

function chunksOf({ chunks, data, width, height }: TiledLayer, map: TiledMap): NonNullable<TiledLayer['chunks']> {
  if (map.infinite) return chunks ?? [];
  return [{ x: 0, y: 0, width: width || map.width, height: height || map.height, data: data ?? [] }];
}

function placeLayers(file: TiledDocument, map: TiledMap, layers: LayersByName): PlacedLayer[] {
  const [base] = layers.TilesSolids;
  const chunks = LAYER_NAMES.flatMap((name) => layers[name]).flatMap((layer) => chunksOf(layer, map));
  if (chunks.reduce((sum, { width, height }) => sum + width * height, 0) > LIMITS.cells) file.refuse(TOO_MANY_CELLS);
  return LAYER_NAMES.flatMap((name) =>
    layers[name].map((layer) => {
      const snaps = map.infinite || name === 'TilesSolids';
      const columns = snaps ? Math.round((layer.offsetx - base.offsetx) / map.tilewidth) : 0;
      const rows = snaps ? Math.round((layer.offsety - base.offsety) / map.tileheight) : 0;
      const offsetX = layer.offsetx - base.offsetx - columns * map.tilewidth;
      const offsetY = layer.offsety - base.offsety - rows * map.tileheight;
      if (name === 'TilesSolids' && (offsetX !== 0 || offsetY !== 0)) {
        file.refuse('Its TilesSolids layers are offset from each other by part of a tile.');
      }
      const patches = chunksOf(layer, map).map(({ x, y, width, height, data }) => {
        try {
          return { x: x + columns, y: y + rows, width, cells: decodeCells(data, layer, width * height) };
        } catch (error) {
          return file.refuse(`The tile data of layer ${quoted(layer.name)} is damaged: ${(error as Error).message}.`);
        }
      });
      const filled = patches.filter(({ cells }) => cells.some((cell) => cell !== 0));
      return { name, offsetX, offsetY, opacity: layer.opacity, patches: filled };
    }),
  );
}

function forEachFilled(patches: Patch[], visit: (column: number, row: number, cell: number) => void): void {
  for (const { x, y, width, cells } of patches) {
    for (let i = 0; i < cells.length; i++) if (cells[i]) visit(x + (i % width), y + Math.floor(i / width), cells[i]);
  }
}

/** A finite map's whole area, or the cells that an infinite one occupies. */
function extentOf(map: TiledMap, layers: PlacedLayer[]): Bounds {
  const extent = map.infinite
    ? { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity }
    : { minX: 0, minY: 0, maxX: map.width, maxY: map.height };
  for (const { patches } of layers) {
    forEachFilled(patches, (column, row) => {
      extent.minX = Math.min(extent.minX, column);
      extent.minY = Math.min(extent.minY, row);
      extent.maxX = Math.max(extent.maxX, column + 1);
      extent.maxY = Math.max(extent.maxY, row + 1);
    });
  }
  return extent;
}

export function buildGrid(file: TiledDocument, map: TiledMap, found: LayersByName): Grid {
  if (!map.infinite) checkSize(file, map.width, map.height);
  const placed = placeLayers(file, map, found).filter(({ patches }) => patches.length > 0);
  const { minX, minY, maxX, maxY } = extentOf(map, placed);
  const width = maxX - minX;
  const height = maxY - minY;
  if (!(width > 0 && height > 0)) file.refuse('It has no tiles.');
  checkSize(file, width, height);
  if (placed.length * width * height > LIMITS.cells) file.refuse(TOO_MANY_CELLS);
  const layers = placed.map(({ patches, ...layer }) => {
    const cells = new Array<number>(width * height).fill(0);
    forEachFilled(patches, (column, row, cell) => {
      cells[(row - minY) * width + column - minX] = cell;
    });
    return { ...layer, cells };
  });
  const [{ offsetx, offsety }] = found.TilesSolids;
  return { width, height, originX: offsetx + minX * map.tilewidth, originY: offsety + minY * map.tileheight, layers };
}
