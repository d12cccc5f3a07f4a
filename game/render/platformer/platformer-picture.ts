import { Body, type Platformer, STEPS_PER_SECOND } from '../../../engine/platformer/index.ts';
import type { Camera } from '../../../engine/space/camera.ts';
import { fillBox } from '../figures.ts';
import { Picture } from '../picture.ts';
import type { Scene } from '../scene.ts';
import { drawBody, drawGhost } from './bodies.ts';
import { drawTiles, type Images } from './tiles.ts';

const FADE_STEPS = 18;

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
    for (let i = 0; i < count; i++) drawBody(this.scene, this.game, slots[i], blend, time);
    if (this.ghost) drawGhost(this.scene, this.game, this.ghost, blend);
    this.drawFade();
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
