import type { Scene } from './scene.ts';

/** The most that the picture moves, as a share of its shorter side. */
const MOST_OFFSET = 0.016;
const FADE_PER_SECOND = 1.9;

/** Bounded screen shake. It moves the picture only: the camera, and so the aim, stays steady. */
export class Shake {
  private strength = 0;

  /** Raises the shake to this strength, from 0 to 1. Shakes do not add up. */
  kick(strength: number): void {
    this.strength = Math.max(this.strength, Math.min(1, strength));
  }

  fade(seconds: number): void {
    this.strength = Math.max(0, this.strength - FADE_PER_SECOND * seconds);
  }

  apply({ view, effects, width, height }: Scene, time: number): void {
    const reach = (this.strength ** 2 * effects.shake * MOST_OFFSET * Math.min(width, height)) / view.scale;
    view.x += reach * Math.sin(time * 71);
    view.y += reach * Math.sin(time * 89 + 1);
  }
}
