import { didYouMean } from '../../content/problem.ts';
import { cos, radians, sin } from '../../core/math.ts';
import { type LevelObject, OBJECT_TYPES } from '../level/level.ts';
import { LIMITS } from '../level/limits.ts';
import { TILE_BITS, tilesetOf } from '../level/picture.ts';
import type { TiledDocument } from './document.ts';
import { quoted } from './files.ts';
import { objectFormat, sameName, type TiledLayer, type TiledObject, templateFormat } from './format.ts';
import type { Grid } from './grid.ts';
import { cutOfTile, type UsedTileset, useTileset } from './tilesets.ts';

type Point = { x: number; y: number };

/** An object with the tilesets that its tile number counts in. A template numbers its tile by a list of its own. */
type Resolved = { object: TiledObject; tilesets: readonly UsedTileset[] };

/** Rounding to a millionth of a pixel makes quarter turns exact, and adding 0 turns -0 into 0. */
const tidy = (pixels: number): number => Math.round(pixels * 1e6) / 1e6 + 0;

function cornersOf(x: number, y: number, width: number, height: number): Point[] {
  return [0, width].flatMap((right) => [0, height].map((down) => ({ x: x + right, y: y + down })));
}

/** An object's type as written, and its outline around its own position before it is turned. */
function describe({ object, tilesets }: Resolved): { written: string; outline: Point[] } {
  const written = object.type?.trim() || object.class?.trim() || '';
  const used = object.gid ? tilesetOf(tilesets, object.gid) : undefined;
  if (!object.gid || !used) {
    const points = object.polygon ?? object.polyline;
    return { written, outline: points?.length ? points : cornersOf(0, 0, object.width ?? 0, object.height ?? 0) };
  }
  const tile = used.tiles.get((object.gid & TILE_BITS) - used.firstCell);
  const { tilewidth, tileheight, tileoffset, objectalignment: anchor } = used.set;
  const cut = tile && cutOfTile(tile);
  const tileWidth = cut?.width || tilewidth || 1;
  const tileHeight = cut?.height || tileheight || 1;
  const width = object.width || tileWidth;
  const height = object.height || tileHeight;
  const across = /left|unspecified/.test(anchor) ? 0 : anchor.endsWith('right') ? 1 : 0.5;
  const down = /bottom|unspecified/.test(anchor) ? 1 : anchor.startsWith('top') ? 0 : 0.5;
  const left = (tileoffset.x / tileWidth - across) * width;
  const top = (tileoffset.y / tileHeight - down) * height;
  return { written: written || tile?.type || tile?.class || '', outline: cornersOf(left, top, width, height) };
}

/** The upright box around an outline that is turned clockwise about `at`. */
function boxAround(outline: Point[], at: Point, degrees: number): Omit<LevelObject, 'type'> {
  const sine = degrees ? sin(radians(degrees % 360)) : 0;
  const cosine = degrees ? cos(radians(degrees % 360)) : 1;
  const xs = Float64Array.from(outline, ({ x, y }) => x * cosine - y * sine).sort();
  const ys = Float64Array.from(outline, ({ x, y }) => x * sine + y * cosine).sort();
  const last = outline.length - 1;
  return {
    x: tidy(at.x + xs[0]),
    y: tidy(at.y + ys[0]),
    width: tidy(xs[last] - xs[0]),
    height: tidy(ys[last] - ys[0]),
  };
}

/** Returns a function that fills in what an object leaves to its template. */
function templateResolver(file: TiledDocument, tilesets: readonly UsedTileset[]): (object: TiledObject) => Resolved {
  const templates = new Map<string, Resolved>();
  const load = (reference: string): Resolved => {
    const home = file.follow(reference, 'template');
    const { object, tileset } = home.read(templateFormat, home.value, 'The template');
    return { object, tilesets: tileset ? [useTileset(home, tileset)] : [] };
  };
  return (own) => {
    if (!own.template) return { object: own, tilesets };
    const base = templates.get(own.template) ?? load(own.template);
    templates.set(own.template, base);
    const type = own.type || own.class || base.object.type || base.object.class;
    return { object: { ...base.object, ...own, type }, tilesets: own.gid ? tilesets : base.tilesets };
  };
}

export function readObjects(
  file: TiledDocument,
  { layers, grid, tilesets }: { layers: TiledLayer[]; grid: Grid; tilesets: readonly UsedTileset[] },
  warnings: Set<string>,
): LevelObject[] {
  const total = layers.reduce((sum, { objects }) => sum + objects.length, 0);
  if (total > LIMITS.objects) file.refuse(`It has ${total} objects, past the limit of ${LIMITS.objects}.`);
  const resolve = templateResolver(file, tilesets);
  return layers.flatMap(({ objects, offsetx, offsety }) =>
    objects.flatMap((value, index): LevelObject[] => {
      const resolved = resolve(file.read(objectFormat, value, `An object (number ${index + 1} in its layer)`));
      const { id = index + 1, x, y, rotation = 0 } = resolved.object;
      const { written, outline } = describe(resolved);
      const type = OBJECT_TYPES.find((known) => sameName(written, known));
      if (!type) {
        const unknown = `The object type ${quoted(written)} is unknown, and is left out.`;
        warnings.add(
          written ? unknown + didYouMean(written, OBJECT_TYPES) : `Object ${id} has no type, and is left out.`,
        );
        return [];
      }
      const box = boxAround(outline, { x: x + offsetx - grid.originX, y: y + offsety - grid.originY }, rotation);
      if (Object.values(box).every((pixels) => Math.abs(pixels) <= LIMITS.distance)) return [{ type, ...box }];
      return file.refuse(`Object ${id} reaches past the limit of ${LIMITS.distance} pixels from the map's corner.`);
    }),
  );
}
