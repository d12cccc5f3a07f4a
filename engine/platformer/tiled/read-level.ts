import { LEVEL_VERSION, type Level } from '../level/level.ts';
import { LIMITS } from '../level/limits.ts';
import { TILE_BITS, tilesetOf } from '../level/picture.ts';
import { TiledDocument } from './document.ts';
import { baseName, type FileSource, LevelError, quoted } from './files.ts';
import { mapFormat } from './format.ts';
import { buildGrid, type Grid } from './grid.ts';
import { findLayers } from './layers.ts';
import { readObjects } from './objects.ts';
import { forDrawing, solidCells, type UsedTileset, undrawnIn, useTileset } from './tilesets.ts';

export interface LoadedLevel {
  level: Level;
  /** What was left out or looks like a mistake, as sentences. */
  warnings: string[];
}

const MAX_WARNINGS = 20;

function solidRows({ width, height, layers }: Grid, tilesets: readonly UsedTileset[]): string[] {
  const marked = solidCells(tilesets);
  const blocks = (tile: number): boolean => (marked.size > 0 ? marked.has(tile) : tile !== 0);
  const solids = layers.filter(({ name }) => name === 'TilesSolids');
  return Array.from({ length: height }, (_, row) => {
    const letters = new Array<string>(width).fill('.');
    for (const { cells } of solids) {
      for (let x = 0; x < width; x++) if (blocks(cells[row * width + x] & TILE_BITS)) letters[x] = '#';
    }
    return letters.join('');
  });
}

function checkTiles(
  file: TiledDocument,
  { layers }: Grid,
  tilesets: readonly UsedTileset[],
  warnings: Set<string>,
): void {
  for (const { name, cells } of layers) {
    const tiles = new Set<number>();
    for (let i = 0; i < cells.length; i++) if (cells[i] & TILE_BITS) tiles.add(cells[i] & TILE_BITS);
    for (const tile of tiles) {
      const used = tilesetOf(tilesets, tile);
      if (!used) file.refuse(`Layer ${name} uses tile ${tile}, whose tileset is missing.`);
      // Tiled itself saves too low a count for a tileset whose image it cannot find, so this is no reason to refuse.
      const id = tile - used.firstCell;
      if (id < (used.set.tilecount || Infinity) || used.tiles.has(id)) continue;
      warnings.add(`Layer ${name} uses tiles past the end of a tileset.`);
    }
  }
}

function checkObjects(file: TiledDocument, level: Level, warnings: Set<string>): void {
  const spawns = level.objects.filter(({ type }) => type === 'PlayerSpawn');
  if (spawns.length === 0) {
    const hints = [...warnings].filter((warning) => /^(The object|Object)/.test(warning)).slice(0, 3);
    file.refuse(['It has no PlayerSpawn object in its Objects layer.', ...hints].join(' '));
  }
  if (spawns.length > 1) warnings.add(`It has ${spawns.length} PlayerSpawn objects. The player starts at the first.`);
  const [{ x, y, width, height }] = spawns;
  const row = level.solid[Math.ceil((y + height / 2) / level.tileHeight) - 1];
  if (row?.[Math.floor((x + width / 2) / level.tileWidth)] === '#') {
    warnings.add('The PlayerSpawn is inside a solid tile. The player is pushed out of it.');
  }
  if (!level.objects.some(({ type }) => type === 'Goal')) warnings.add('It has no Goal, so it cannot be finished.');
}

/** Reads a Tiled map, with the tilesets and templates that it refers to. It throws a LevelError or nothing. */
export function readLevel(path: string, files: FileSource): LoadedLevel {
  const contents = files(path);
  if (contents === undefined) throw new LevelError(path, 'There is no such file.');
  const file: TiledDocument = new TiledDocument(path, 'map', contents, files);
  const map = file.read(mapFormat, file.value, 'The map');
  if (map.orientation !== 'orthogonal') {
    file.refuse(`Its orientation is ${quoted(map.orientation)}. Only orthogonal maps can be played.`);
  }
  if (Math.max(map.tilewidth, map.tileheight) > LIMITS.tilePixels) {
    file.refuse(`Its tiles are larger than the limit of ${LIMITS.tilePixels} pixels.`);
  }
  if (map.tilesets.length > LIMITS.tilesets) file.refuse(`It has more than the limit of ${LIMITS.tilesets} tilesets.`);
  const warnings = new Set<string>();
  const layers = findLayers(file, map.layers, warnings);
  if (map.tilesets.length === 0) file.refuse('It has no tileset.');
  const tilesets = map.tilesets.map((use) => useTileset(file, use)).sort((a, b) => a.firstCell - b.firstCell);
  const grid = buildGrid(file, map, layers);
  checkTiles(file, grid, tilesets, warnings);
  const level: Level = {
    version: LEVEL_VERSION,
    name: baseName(path)
      .replace(/\.\w+$/, '')
      .normalize('NFC'),
    width: grid.width,
    height: grid.height,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    solid: solidRows(grid, tilesets),
    objects: readObjects(file, { layers: layers.Objects, grid, tilesets }, warnings),
    layers: grid.layers,
    tilesets: tilesets.map(forDrawing),
  };
  checkObjects(file, level, warnings);
  for (const warning of tilesets.flatMap(undrawnIn)) warnings.add(warning);
  const rest = warnings.size > MAX_WARNINGS ? [`There are ${warnings.size - MAX_WARNINGS} more warnings.`] : [];
  return { level, warnings: [...[...warnings].slice(0, MAX_WARNINGS), ...rest] };
}
