import { lerp } from '../core/math.ts';
import type { Bounds, Camera } from './camera.ts';

/** A camera's view on a screen, whose origin is the top left with y down. It only reads the camera. */
export class Viewport {
  /** The world point at the centre of the screen. */
  x = 0;
  y = 0;
  /** Screen pixels to a world unit. */
  scale = 1;
  screenWidth = 0;
  screenHeight = 0;
  /** The part of the world that is on the screen. */
  readonly visible: Bounds = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  /** -1 where the world's y points up, and 1 where it points down. */
  readonly ySign: number;

  constructor({ yUp }: { yUp: boolean }) {
    this.ySign = yUp ? -1 : 1;
  }

  /** Fits the whole view on the screen, as it stood `blend` of the way through the camera's last move. */
  frame({ pose, settings }: Camera, screenWidth: number, screenHeight: number, blend = 1): void {
    this.x = lerp(pose.previousX, pose.x, blend);
    this.y = lerp(pose.previousY, pose.y, blend);
    this.screenWidth = Math.max(1, screenWidth);
    this.screenHeight = Math.max(1, screenHeight);
    this.scale = Math.min(this.screenWidth / settings.width, this.screenHeight / settings.height);
    const reachX = this.screenWidth / this.scale / 2;
    const reachY = this.screenHeight / this.scale / 2;
    this.visible.minX = this.x - reachX;
    this.visible.maxX = this.x + reachX;
    this.visible.minY = this.y - reachY;
    this.visible.maxY = this.y + reachY;
  }

  toScreenX(worldX: number): number {
    return (worldX - this.x) * this.scale + this.screenWidth / 2;
  }

  toScreenY(worldY: number): number {
    return (worldY - this.y) * this.scale * this.ySign + this.screenHeight / 2;
  }

  toWorldX(screenX: number): number {
    return (screenX - this.screenWidth / 2) / this.scale + this.x;
  }

  toWorldY(screenY: number): number {
    return ((screenY - this.screenHeight / 2) / this.scale) * this.ySign + this.y;
  }

  /** Whether any of a box, given by its centre, is on the screen. */
  sees(x: number, y: number, halfWidth: number, halfHeight = halfWidth): boolean {
    const { minX, minY, maxX, maxY } = this.visible;
    return x + halfWidth >= minX && x - halfWidth <= maxX && y + halfHeight >= minY && y - halfHeight <= maxY;
  }
}
