import * as z from 'zod';

// Tiled's JSON format, as far as a level needs it. XML is turned into the same shape first. Tiled leaves out a value
// that equals its default.

const zero = z.number().default(0);
const count = z.int().min(0).default(0);
const cell = z.int().min(0).max(0xffff_ffff);
/** A list whose items are checked later, once their number or their depth is known to be within the limits. */
const unread = z.custom<unknown[]>(Array.isArray, 'Expected a list');
const data = z.union([z.string(), unread]);
const outline = z.array(z.object({ x: z.number(), y: z.number() })).optional();

/** Tiled 1.9 writes `class` where every other version writes `type`. */
const typed = { type: z.string().optional(), class: z.string().optional() };

export const objectFormat = z.object({
  ...typed,
  id: z.number().optional(),
  template: z.string().optional(),
  gid: cell.optional(),
  x: zero,
  y: zero,
  width: z.number().optional(),
  height: z.number().optional(),
  rotation: z.number().optional(),
  polygon: outline,
  polyline: outline,
});

export const layerFormat = z.object({
  type: z.string(),
  name: z.string().default(''),
  offsetx: zero,
  offsety: zero,
  opacity: z.number().default(1),
  tintcolor: z.string().default(''),
  parallaxx: z.number().default(1),
  parallaxy: z.number().default(1),
  visible: z.boolean().default(true),
  width: count,
  height: count,
  encoding: z.enum(['csv', 'base64']).default('csv'),
  compression: z.enum(['', 'zlib', 'gzip', 'zstd']).default(''),
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: count, height: count, data })).optional(),
  objects: unread.default([]),
  layers: unread.default([]),
});

const image = { image: z.string().optional(), imagewidth: zero, imageheight: zero };

const tileFormat = z.object({
  ...typed,
  ...image,
  id: z.int().min(0),
  x: zero,
  y: zero,
  width: zero,
  height: zero,
  animation: z.unknown().optional(),
  properties: z.array(z.object({ name: z.string(), value: z.unknown().optional() })).default([]),
});

export const tilesetFormat = z.object({
  ...image,
  name: z.string().default(''),
  transparentcolor: z.string().optional(),
  tilewidth: z.int().min(0),
  tileheight: z.int().min(0),
  tilecount: count,
  columns: count,
  margin: count,
  spacing: count,
  objectalignment: z.string().default('unspecified'),
  tileoffset: z.object({ x: zero, y: zero }).default({ x: 0, y: 0 }),
  tiles: z.array(tileFormat).default([]),
});

const tilesetUse = z.looseObject({ firstgid: z.int().min(1), source: z.string().optional() });

export const templateFormat = z.object({ object: objectFormat, tileset: tilesetUse.optional() });

export const mapFormat = z.object({
  orientation: z.string().default('orthogonal'),
  infinite: z.boolean().default(false),
  width: count,
  height: count,
  tilewidth: z.int().min(1),
  tileheight: z.int().min(1),
  layers: unread,
  tilesets: z.array(tilesetUse).default([]),
});

export type TiledMap = z.output<typeof mapFormat>;
export type TiledLayer = z.output<typeof layerFormat>;
export type TiledObject = z.output<typeof objectFormat>;
export type TiledTile = z.output<typeof tileFormat>;
export type TiledTileset = z.output<typeof tilesetFormat>;
export type TilesetUse = z.output<typeof tilesetUse>;

/** Names of layers, types and properties match whatever their letter case and spacing. */
export function sameName(written: string, name: string): boolean {
  return written.replace(/\s/g, '').toLowerCase() === name.toLowerCase();
}
