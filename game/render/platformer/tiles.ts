import { fileKey, type Level, pictureOf, type TileLayer, type TilePicture } from '../../../engine/platformer/index.ts';
import { fadeBox, fillBox } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Cutout, Scene } from '../scene.ts';

/** Tileset images, by `fileKey`. */
export type Images = ReadonlyMap<string, ImageBitmap>;

/** Cells this far outside the view are drawn too, since a tile's picture may be larger than its cell. */
const SPILL_TILES = 3;

export function forVisibleCells(
  { view }: Scene,
  level: Level,
  layer: Pick<TileLayer, 'offsetX' | 'offsetY'>,
  visit: (column: number, row: number) => void,
): void {
  const { minX, minY, maxX, maxY } = view.visible;
  const firstColumn = Math.max(0, Math.floor((minX - layer.offsetX) / level.tileWidth) - SPILL_TILES);
  const lastColumn = Math.min(level.width - 1, (maxX - layer.offsetX) / level.tileWidth + 1);
  const lastRow = Math.min(level.height - 1, (maxY - layer.offsetY) / level.tileHeight + SPILL_TILES);
  for (let row = Math.max(0, Math.floor((minY - layer.offsetY) / level.tileHeight) - 1); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) visit(column, row);
  }
}

/** Places a picture with its bottom left at a point, flipped as Tiled does it: the diagonal first. */
function placeTile(picture: TilePicture, left: number, bottom: number): Cutout['transform'] {
  const { flipDiagonal, flipX, flipY } = picture;
  const [width, height] = flipDiagonal ? [picture.height, picture.width] : [picture.width, picture.height];
  const signX = flipX ? -1 : 1;
  const signY = flipY ? -1 : 1;
  const x = left + picture.offsetX + (flipX ? width : 0);
  const y = bottom + picture.offsetY - (flipY ? 0 : height);
  return flipDiagonal ? [0, signY, signX, 0, x, y] : [signX, 0, 0, signY, x, y];
}

const BLOCK_ALPHA = { TilesBG: 0.14, TilesSolids: 0.36, TilesFG: 0.3 };

function drawLayer(scene: Scene, level: Level, layer: TileLayer, images: Images): void {
  const { pen, layers, floor } = scene;
  const { tileWidth, tileHeight } = level;
  const front = layer.name === 'TilesFG';
  pen.on(front ? layers.telegraphs : layers.structures).ink(floor.line, BLOCK_ALPHA[layer.name] * layer.opacity, 0);
  forVisibleCells(scene, level, layer, (column, row) => {
    const cell = layer.cells[row * level.width + column];
    if (cell === 0) return;
    const left = column * tileWidth + layer.offsetX;
    const bottom = (row + 1) * tileHeight + layer.offsetY;
    const frame = pictureOf(level, cell);
    const image = frame && images.get(fileKey(frame.image));
    if (!frame || !image) fillBox(pen, left, bottom - tileHeight, left + tileWidth, bottom);
    else
      scene.cutouts[front ? 'front' : 'back'].push({
        image,
        frame,
        transform: placeTile(frame, left, bottom),
        alpha: layer.opacity,
      });
  });
}

/** Lights every edge between solid and open, so that what blocks is plain whatever the tiles look like. */
function drawEdges(scene: Scene, level: Level): void {
  const { pen, layers, floor } = scene;
  const { tileWidth, tileHeight, solid } = level;
  const isOpen = (column: number, row: number): boolean => solid[row]?.[column] === '.';
  const colour = mixColours(floor.line, WHITE, 0.35);
  pen.on(layers.structures);
  forVisibleCells(scene, level, { offsetX: 0, offsetY: 0 }, (column, row) => {
    if (isOpen(column, row)) return;
    const left = column * tileWidth;
    const top = row * tileHeight;
    const right = left + tileWidth;
    const bottom = top + tileHeight;
    if (isOpen(column, row - 1)) {
      fadeBox(pen.ink(floor.line, 0.45, 0), left, top, right, bottom);
      pen.ink(colour, 1, 1, 1, 1.3).line(left, top, right, top);
    }
    pen.ink(colour, 0.6, 0.7);
    if (isOpen(column, row + 1)) pen.line(left, bottom, right, bottom);
    if (isOpen(column - 1, row)) pen.line(left, top, left, bottom);
    if (isOpen(column + 1, row)) pen.line(right, top, right, bottom);
  });
}

export function drawTiles(scene: Scene, level: Level, images: Images): void {
  for (const layer of level.layers) drawLayer(scene, level, layer, images);
  drawEdges(scene, level);
  // The level sinks into the dark, so that its last row has no edge.
  const { minX, maxX, maxY } = scene.view.visible;
  const bottom = level.height * level.tileHeight;
  fadeBox(scene.pen.ink(scene.floor.ground, 1, 0), minX, bottom, maxX, bottom - level.tileHeight);
  if (maxY > bottom) fillBox(scene.pen, minX, bottom, maxX, maxY);
}
