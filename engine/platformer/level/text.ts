import { LEVEL_VERSION, type Level, type LevelObject, type ObjectType } from './level.ts';

export const DEFAULT_TILE_PIXELS = 16;

export const LETTERS: Record<ObjectType, string> = {
  PlayerSpawn: 'P',
  Coin: 'o',
  EnemyBasic: 'E',
  Hazard: '^',
  Goal: 'G',
};

const TYPES = new Map(Object.entries(LETTERS).map(([type, letter]) => [letter, type as ObjectType]));

/** A level from rows of text: `#` blocks, and each of `LETTERS` is an object that fills its cell. */
export function levelFromText(rows: readonly string[], tilePixels = DEFAULT_TILE_PIXELS): Level {
  const width = Math.max(...rows.map((row) => row.length));
  const solid = rows.map((row) => row.padEnd(width).replace(/[^#]/g, '.'));
  const objects = rows.flatMap((text, row) =>
    [...text].flatMap((letter, column): LevelObject[] => {
      const type = TYPES.get(letter);
      return type ? [{ type, x: column * tilePixels, y: row * tilePixels, width: tilePixels, height: tilePixels }] : [];
    }),
  );
  const cells = [...solid.join('')].map((letter) => Number(letter === '#'));
  return {
    version: LEVEL_VERSION,
    name: 'Scene',
    width,
    height: rows.length,
    tileWidth: tilePixels,
    tileHeight: tilePixels,
    solid,
    objects,
    layers: [{ name: 'TilesSolids', offsetX: 0, offsetY: 0, opacity: 1, cells }],
    tilesets: [],
  };
}

/** The level's solid cells, with each object's letter on the cells that it covers. */
export function levelToText({ solid, objects, tileWidth, tileHeight }: Level): string[] {
  const rows = solid.map((row) => [...row]);
  for (const { type, x, y, width, height } of objects) {
    const row = rows[Math.floor((y + height / 2) / tileHeight)];
    const count = Math.max(1, Math.round(width / tileWidth));
    const first = Math.round((x + width / 2) / tileWidth - count / 2);
    row?.fill(LETTERS[type], Math.max(0, first), Math.max(0, first + count));
  }
  return rows.map((row) => row.join(''));
}
