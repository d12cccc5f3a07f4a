import type { Look } from '../../../engine/content/look.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { clamp, lerp } from '../../../engine/core/math.ts';
import { Body, OBJECT_IDS, type Platformer, STEPS_PER_SECOND } from '../../../engine/platformer/index.ts';
import type { Camera } from '../../../engine/space/camera.ts';
import { HALO } from '../atlas.ts';
import { fillBox } from '../figures.ts';
import { Picture } from '../picture.ts';
import type { Scene } from '../scene.ts';
import { drawTiles, type Images } from './tiles.ts';

const FADE_STEPS = 18;
/** The time between the player's afterimages. */
const STREAK_SECONDS = 0.022;

export class PlatformerPicture extends Picture {
  readonly camera: Camera;
  /** The places of the run to race, as x and y for each step of an attempt. */
  ghost?: readonly number[];
  protected readonly yPoints = 'down';
  private readonly game: Platformer;
  private readonly images: Images;

  constructor(scene: Scene, game: Platformer, images: Images) {
    super(scene, game.world.seed, STEPS_PER_SECOND);
    this.game = game;
    this.images = images;
    this.camera = game.camera;
  }

  get theme(): number {
    return Math.max(0, this.game.content.courses.indexOf(this.game.course));
  }

  lookOf(id: string): Look {
    return this.game.content.catalogue.get(id, 'object').look;
  }

  protected layFloor(): void {
    const { floor, view } = this.scene;
    const { area, course } = this.game;
    floor.spacing = course.level.tileWidth * 2;
    // The sky has no top, however tall the screen is.
    floor.bounds.set([area.minX, view.visible.minY, area.maxX, area.maxY]);
    // The grid keeps up with half of the camera's travel, so that it reads as a distant wall and not as tiles.
    floor.drift[0] = view.x / 2;
    floor.drift[1] = view.y / 2;
    floor.dimming = 0.5;
  }

  protected drawWorld(blend: number, time: number): void {
    drawTiles(this.scene, this.game.course.level, this.images);
    const { slots, count } = this.game.store.having(Body);
    for (let i = 0; i < count; i++) this.drawBody(slots[i], blend, time);
    this.drawGhost(blend);
    this.drawFade();
  }

  private drawBody(slot: Slot, blend: number, time: number): void {
    const { pen, layers, palette, atlas, floor, view, effects } = this.scene;
    const { transform, body, motion, store, player, tuning } = this.game;
    const x = lerp(transform.previousX[slot], transform.x[slot], blend);
    const y = lerp(transform.previousY[slot], transform.y[slot], blend);
    const halfWidth = body.halfWidth[slot];
    const halfHeight = body.halfHeight[slot];
    if (!view.sees(x, y, halfWidth * 4, halfHeight * 4)) return;
    const id = store.names.words[store.origin.definition[slot]];
    const look = this.lookOf(id);
    const mark = atlas.mark(look.shape);
    const colour = palette[look.colour];
    const facing = motion.members.has(slot) ? motion.facing[slot] || 1 : 1;
    const upright = (atX: number, atY: number, across: number, up: number): void =>
      pen.shape(mark, atX, atY, Math.abs(up), up > 0 ? -1 : 1, 0, -across / up);
    if (slot === player || id === OBJECT_IDS.Goal) {
      pen
        .on(layers.fields)
        .ink(colour, 0.22, 0, 1, 0)
        .shape(HALO, x, y, halfHeight * 4);
      floor.bend(x, y, 0, floor.spacing * 1.6, floor.spacing * 0.5, 0, 1);
    }
    if (slot === player && !effects.calm) {
      const [backX, backY] = [motion.vx[slot] * STREAK_SECONDS, motion.vy[slot] * STREAK_SECONDS];
      for (let i = 3; i > 0; i--) {
        pen.on(layers.familiars).ink(palette.friendly, 0.45 - 0.12 * i, 0.6, 0, 0.8);
        upright(x - backX * i, y - backY * i, halfWidth * facing, halfHeight);
      }
    }
    pen.on(slot === player ? layers.ship : layers.enemies).ink(colour, 1, 1, 1, 1.25);
    if (slot === player) {
      const stretch = effects.calm ? 1 : 1 + clamp(Math.abs(motion.vy[slot]) / tuning.fallSpeed, 0, 1) * 0.18;
      upright(x, y, (halfWidth * facing) / stretch, halfHeight * stretch);
    } else if (id === OBJECT_IDS.Coin && !effects.calm) {
      upright(
        x,
        y + Math.sin(time * 3 + x) * halfHeight * 0.15,
        halfWidth * (0.75 + 0.25 * Math.cos(time * 5 + x)),
        halfHeight,
      );
    } else if (id === OBJECT_IDS.Hazard) {
      const { tileWidth, tileHeight, solid } = this.game.course.level;
      const isSolid = (atY: number): boolean =>
        solid[Math.floor(atY / tileHeight)]?.[Math.floor(x / tileWidth)] === '#';
      const hangs = isSolid(y - halfHeight - 1) && !isSolid(y + halfHeight + 1);
      const repeats = clamp(Math.round((2 * halfWidth) / tileWidth), 1, 1000);
      const each = halfWidth / repeats;
      for (let i = 0; i < repeats; i++)
        upright(x - halfWidth + each * (2 * i + 1), y, each, hangs ? -halfHeight : halfHeight);
    } else upright(x, y, halfWidth * facing, halfHeight);
  }

  private drawGhost(blend: number): void {
    const { ghost, game } = this;
    const { pen, layers, palette, atlas } = this.scene;
    if (!ghost) return;
    const to = Math.min(2 * game.progress.attemptSteps, ghost.length - 2);
    const from = to < ghost.length - 2 ? Math.max(0, to - 2) : to;
    const halfHeight = game.body.halfHeight[game.player];
    const across = game.body.halfWidth[game.player] * (ghost[to] < ghost[from] ? -1 : 1);
    const mark = atlas.mark(this.lookOf(OBJECT_IDS.PlayerSpawn).shape);
    pen.on(layers.familiars).ink(palette.friendly, 0.5, 0.5, 0);
    pen.shape(
      mark,
      lerp(ghost[from], ghost[to], blend),
      lerp(ghost[from + 1], ghost[to + 1], blend),
      halfHeight,
      -1,
      0,
      -across / halfHeight,
    );
  }

  private drawFade(): void {
    const { pen, layers, floor, view } = this.scene;
    const { world, progress, courses } = this.game;
    const { phase, transitionSteps } = world.flow.record;
    const leaving = phase === 'transition' && progress.level < courses.length - 1;
    const steps = leaving ? transitionSteps : progress.level > 0 ? progress.levelSteps : FADE_STEPS;
    if (steps >= FADE_STEPS) return;
    const { minX, minY, maxX, maxY } = view.visible;
    fillBox(pen.on(layers.overlay).ink(floor.ground, 1 - steps / FADE_STEPS, 0), minX, minY, maxX, maxY);
  }
}
