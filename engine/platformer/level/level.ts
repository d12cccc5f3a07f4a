import * as z from 'zod';
import { parseExplained } from '../../content/explain.ts';
import { LIMITS } from './limits.ts';

export const LEVEL_VERSION = 1;

export const OBJECT_TYPES = ['PlayerSpawn', 'Coin', 'EnemyBasic', 'Hazard', 'Goal'] as const;
export type ObjectType = (typeof OBJECT_TYPES)[number];

export const LAYER_NAMES = ['TilesBG', 'TilesSolids', 'TilesFG'] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

const place = z.number().min(-LIMITS.distance).max(LIMITS.distance);
const extent = z.number().min(0).max(LIMITS.distance);
const side = z.int().min(1).max(LIMITS.side);
const tileSide = z.int().min(1).max(LIMITS.tilePixels);

/** A box in pixels from the level's top left. A point has no width or height. */
const objectSchema = z.object({ type: z.enum(OBJECT_TYPES), x: place, y: place, width: extent, height: extent });

const layerSchema = z.object({
  name: z.enum(LAYER_NAMES),
  /** Pixels by which the layer is drawn away from the grid. */
  offsetX: z.number(),
  offsetY: z.number(),
  opacity: z.number(),
  /** Row by row, as Tiled numbers them: 0 is empty, and the top bits flip. `pictureOf` explains one. */
  cells: z.custom<number[]>((cells) => Array.isArray(cells) && cells.every(Number.isInteger)),
});

/** A part of an image file, which is named without its folder. */
const cutSchema = z.object({ image: z.string(), x: z.number(), y: z.number(), width: z.number(), height: z.number() });

const tilesetSchema = z.object({
  firstCell: z.int(),
  tileWidth: z.number(),
  tileHeight: z.number(),
  offsetX: z.number(),
  offsetY: z.number(),
  /** The one image that all its tiles are cut from. */
  sheet: z.object({ image: z.string(), columns: z.int().min(1), margin: z.number(), spacing: z.number() }).optional(),
  /** In a collection of images, each tile's own, by its id. */
  cuts: z.record(z.string(), cutSchema),
});

const levelSchema = z
  .object({
    version: z.literal(LEVEL_VERSION),
    name: z.string(),
    width: side,
    height: side,
    tileWidth: tileSide,
    tileHeight: tileSide,
    /** A string for each row, with `#` where a cell blocks and `.` where it does not. */
    solid: z.array(z.string()),
    objects: z.array(objectSchema).max(LIMITS.objects),
    /** The tile layers that hold anything, back to front. Bodies are drawn behind the first `TilesFG`. */
    layers: z.array(layerSchema),
    tilesets: z.array(tilesetSchema),
  })
  .refine(({ width, height }) => width * height <= LIMITS.area, `It has more than ${LIMITS.area} tiles`)
  .refine(
    ({ width, height, solid, layers }) =>
      solid.length === height &&
      solid.every((row) => row.length === width) &&
      layers.every(({ cells }) => cells.length === width * height),
    'Its tiles do not match its width and height',
  )
  .refine(({ objects }) => objects.some(({ type }) => type === 'PlayerSpawn'), 'It has no PlayerSpawn');

/** A level as the rules and the client use it. It is plain JSON, so that a replay can carry it. */
export type Level = z.output<typeof levelSchema>;
export type LevelObject = z.output<typeof objectSchema>;
export type TileLayer = z.output<typeof layerSchema>;
export type Tileset = z.output<typeof tilesetSchema>;
export type ImageCut = z.output<typeof cutSchema>;

/** Checks a level that came from a setup, and so perhaps from a file. */
export function checkLevel(value: unknown): Level {
  const { data, findings } = parseExplained(levelSchema, value);
  if (data) return data;
  const [{ path, message }] = findings;
  throw new Error(`The level in the setup cannot be played. ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`);
}
