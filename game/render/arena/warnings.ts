import { archetypeOf, CATEGORY_TAGS, Category, type Telegraph, telegraphsOf } from '../../../engine/arena/index.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import { clamp, TAU } from '../../../engine/core/math.ts';
import type { Mark } from '../atlas.ts';
import { arc, wedge } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Frame } from './frame.ts';

/** How far inside the edge of the screen a marker stands, in world units. Above and below, it clears the HUD. */
const MARKER_INSET = { x: 1.3, y: 3.9 };

/** Each fills as its time runs out, and turns solid once it has stopped following. */
function drawTelegraph({ scene }: Frame, telegraph: Telegraph): void {
  const { pen, layers, palette } = scene;
  const { shape, x, y, directionX, directionY, reach, width, progress, locked, hostile } = telegraph;
  const colour = hostile ? palette.warning : palette.friendly;
  const strength = hostile ? 1 : 0.35;
  const edge = (): void =>
    void pen
      .on(hostile ? layers.telegraphs : layers.fields)
      .ink(
        locked ? mixColours(colour, WHITE, 0.25) : colour,
        (locked ? 0.95 : 0.5) * strength,
        0.6,
        1,
        locked ? 1.1 : 0.75,
      );
  // The wash lies on the floor, so that overlapping warnings never bury the ship. Only the edges lie on top.
  pen.on(layers.fields);
  if (shape === 'line') {
    const [sideX, sideY] = [(-directionY * width) / 2, (directionX * width) / 2];
    const along = (share: number, side: number, thickness: number, startAlpha = 1): void =>
      pen.line(
        x + sideX * side,
        y + sideY * side,
        x + sideX * side + directionX * reach * share,
        y + sideY * side + directionY * reach * share,
        thickness,
        startAlpha,
      );
    pen.ink(colour, 0.1 * strength, 0);
    along(1, 0, width);
    pen.ink(colour, 0.26 * strength, 0.3);
    along(progress, 0, width, 0.3);
    edge();
    for (const side of width > 0.35 ? [-1, 1] : [0]) along(1, side, 0);
    return;
  }
  const sweep = shape === 'cone' ? width : TAU;
  const from = Math.atan2(directionY, directionX) - sweep / 2;
  wedge(pen.ink(colour, 0.06 * strength, 0), x, y, reach, from, sweep);
  wedge(pen.ink(colour, 0.11 * strength, 0), x, y, reach * progress, from, sweep);
  edge();
  arc(pen, x, y, reach, 0, from, sweep);
  if (sweep < TAU)
    for (const angle of [from, from + sweep]) pen.line(x, y, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
}

/** Points from the edge of the screen at something beyond it. */
function drawMarker({ scene }: Frame, x: number, y: number, colour: Colour, badge?: Mark): void {
  const { pen, view, layers, atlas } = scene;
  if (view.sees(x, y, 0)) return;
  const { minX, minY, maxX, maxY } = view.visible;
  const atX = clamp(x, minX + MARKER_INSET.x, maxX - MARKER_INSET.x);
  const atY = clamp(y, minY + MARKER_INSET.y, maxY - MARKER_INSET.y);
  const span = Math.hypot(x - atX, y - atY);
  const [wayX, wayY] = [(x - atX) / span, (y - atY) / span];
  pen.on(layers.telegraphs).ink(colour, 0.95);
  pen.shape(atlas.mark('shape:mark/pointer'), atX + wayX * 0.6, atY + wayY * 0.6, badge ? 0.28 : 0.45, wayX, wayY);
  if (badge) pen.shape(badge, atX - wayX * 0.25, atY - wayY * 0.25, 0.38);
}

export function drawWarnings(frame: Frame): void {
  const { arena, costumes, scene } = frame;
  const { palette } = scene;
  for (const telegraph of telegraphsOf(arena)) {
    drawTelegraph(frame, telegraph);
    if (telegraph.hostile) drawMarker(frame, frame.x(telegraph.slot), frame.y(telegraph.slot), palette.warning);
  }
  const drops = arena.store.having(CATEGORY_TAGS[Category.drop]);
  for (let i = -1; i < drops.count; i++) {
    const slot = i < 0 ? arena.store.slotOf(arena.director.boss) : drops.slots[i];
    if (slot === NO_SLOT || archetypeOf(arena, slot) === arena.book.shard) continue;
    const costume = costumes.of(slot);
    if (costume) drawMarker(frame, frame.x(slot), frame.y(slot), palette[costume.role], costume.mark);
  }
}
