import type { Camera } from '../../engine/space/camera.ts';
import { Particles } from './particles.ts';
import type { Scene } from './scene.ts';
import { Shake } from './shake.ts';
import { drawStars } from './stars.ts';

/** A run's picture. Its cosmetics are seeded and count steps, so the same run always gives the same frames. */
export abstract class Picture {
  abstract readonly camera: Camera;
  readonly particles: Particles;
  readonly shake = new Shake();
  /** How far right of the middle the camera's target is shown, as a share of the camera's width. */
  offset = 0;
  protected readonly scene: Scene;
  protected readonly secondsPerStep: number;
  protected abstract readonly yPoints: 'up' | 'down';

  constructor(scene: Scene, seed: number, stepsPerSecond: number) {
    this.scene = scene;
    this.particles = new Particles(seed);
    this.secondsPerStep = 1 / stepsPerSecond;
  }

  /** Lets one step's time pass. It goes on for a moment after a run has ended. */
  age(): void {
    this.particles.age(this.secondsPerStep);
    this.shake.fade(this.secondsPerStep);
  }

  /** Fills the scene with the world as it stood `blend` of the way through its last step. */
  draw(blend: number): void {
    const { scene } = this;
    const time = this.particles.now - (1 - blend) * this.secondsPerStep;
    scene.begin(this.camera, this.yPoints, blend, scene.width > scene.height ? this.offset : 0);
    this.shake.apply(scene, time);
    Object.assign(scene.floor, scene.palette.floors[this.theme % scene.palette.floors.length]);
    this.layFloor(blend, time);
    drawStars(scene);
    this.drawWorld(blend, time);
    this.particles.draw(scene, time);
  }

  /** Which of the palette's floors, and of the music's themes, the run has reached. */
  abstract get theme(): number;
  protected abstract layFloor(blend: number, time: number): void;
  protected abstract drawWorld(blend: number, time: number): void;
}
