import type { Look } from '../../../engine/content/look.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { clamp, lerp } from '../../../engine/core/math.ts';
import { OBJECT_IDS, type Platformer } from '../../../engine/platformer/index.ts';
import { HALO, type Mark } from '../atlas.ts';
import type { Colour, Pen } from '../pen.ts';
import type { Scene } from '../scene.ts';

/** The time between the player's afterimages. */
const STREAK_SECONDS = 0.022;

/** A body as it is drawn in this frame. `across` and `up` are half its sides, and `across` is negative facing left. */
type Figure = { mark: Mark; colour: Colour; x: number; y: number; across: number; up: number };

export const lookOf = ({ content }: Platformer, id: string): Look => content.catalogue.get(id, 'object').look;

/** Drawings have y up, and this world has it down. A negative `up` hangs one from above. */
function stand(pen: Pen, mark: Mark, x: number, y: number, across: number, up: number): void {
  pen.shape(mark, x, y, Math.abs(up), up > 0 ? -1 : 1, 0, -across / up);
}

function drawPlayer({ pen, layers, palette, effects }: Scene, game: Platformer, figure: Figure): void {
  const { mark, colour, x, y, across, up } = figure;
  const [vx, vy] = [game.motion.vx[game.player], game.motion.vy[game.player]];
  for (let i = effects.calm ? 0 : 3; i > 0; i--) {
    pen.on(layers.familiars).ink(palette.friendly, 0.45 - 0.12 * i, 0.6, 0, 0.8);
    stand(pen, mark, x - vx * STREAK_SECONDS * i, y - vy * STREAK_SECONDS * i, across, up);
  }
  const stretch = effects.calm ? 1 : 1 + clamp(Math.abs(vy) / game.tuning.fallSpeed, 0, 1) * 0.18;
  stand(pen.on(layers.ship).ink(colour, 1, 1, 1, 1.25), mark, x, y, across / stretch, up * stretch);
}

/** A row of spikes, one to a tile, which hangs when it has a ceiling and no floor. */
function drawHazard(pen: Pen, game: Platformer, { mark, x, y, across, up }: Figure): void {
  const { tileWidth, tileHeight, solid } = game.course.level;
  const isSolid = (atY: number): boolean => solid[Math.floor(atY / tileHeight)]?.[Math.floor(x / tileWidth)] === '#';
  const hangs = isSolid(y - up - 1) && !isSolid(y + up + 1);
  const repeats = clamp(Math.round((2 * across) / tileWidth), 1, 1000);
  const each = across / repeats;
  for (let i = 0; i < repeats; i++) stand(pen, mark, x - across + each * (2 * i + 1), y, each, hangs ? -up : up);
}

export function drawBody(scene: Scene, game: Platformer, slot: Slot, blend: number, time: number): void {
  const { pen, layers, palette, atlas, floor, view, effects } = scene;
  const { transform, body, motion, store, player } = game;
  const x = lerp(transform.previousX[slot], transform.x[slot], blend);
  const y = lerp(transform.previousY[slot], transform.y[slot], blend);
  const up = body.halfHeight[slot];
  if (!view.sees(x, y, body.halfWidth[slot] * 4, up * 4)) return;
  const across = body.halfWidth[slot] * (motion.members.has(slot) ? motion.facing[slot] || 1 : 1);
  const id = store.names.words[store.origin.definition[slot]];
  const look = lookOf(game, id);
  const [mark, colour] = [atlas.mark(look.shape), palette[look.colour]];
  if (slot === player || id === OBJECT_IDS.Goal) {
    pen.on(layers.fields).ink(colour, 0.22, 0, 1, 0);
    pen.shape(HALO, x, y, up * 4);
    floor.bend(x, y, 0, floor.spacing * 1.6, floor.spacing * 0.5, 0, 1);
  }
  pen.on(layers.enemies).ink(colour, 1, 1, 1, 1.25);
  if (slot === player) drawPlayer(scene, game, { mark, colour, x, y, across, up });
  else if (id === OBJECT_IDS.Hazard) drawHazard(pen, game, { mark, colour, x, y, across, up });
  else if (id === OBJECT_IDS.Coin && !effects.calm)
    stand(pen, mark, x, y + Math.sin(time * 3 + x) * up * 0.15, across * (0.75 + 0.25 * Math.cos(time * 5 + x)), up);
  else stand(pen, mark, x, y, across, up);
}

/** `track` holds x and y for each step of an attempt. */
export function drawGhost(scene: Scene, game: Platformer, track: readonly number[], blend: number): void {
  const { pen, layers, palette, atlas } = scene;
  const { body, player, progress } = game;
  const to = Math.min(2 * progress.attemptSteps, track.length - 2);
  const from = to < track.length - 2 ? Math.max(0, to - 2) : to;
  const [x, y] = [lerp(track[from], track[to], blend), lerp(track[from + 1], track[to + 1], blend)];
  const across = body.halfWidth[player] * (track[to] < track[from] ? -1 : 1);
  pen.on(layers.familiars).ink(palette.friendly, 0.5, 0.5, 0);
  stand(pen, atlas.mark(lookOf(game, OBJECT_IDS.PlayerSpawn).shape), x, y, across, body.halfHeight[player]);
}
