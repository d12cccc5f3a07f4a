import { clamp, exp } from '../core/math.ts';

export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Lengths are in world units. */
export interface CameraSettings {
  /** How much of the world is in view, whatever the size of the screen. */
  width: number;
  height: number;
  /** The box around the centre of the view in which the target moves without moving the camera. */
  deadZoneWidth: number;
  deadZoneHeight: number;
  /** The time in which the camera closes about 63% of a gap. With 0 it keeps up exactly. */
  smoothingSeconds: number;
  /** How far past the bounds the view may reach. */
  margin: number;
}

// These are classes because an object literal shares its layout with every other that starts with `x`, and V8 then
// allocates each number that is stored in it.
class Pose {
  x = 0;
  y = 0;
  previousX = 0;
  previousY = 0;
}

class Target {
  x = 0;
  y = 0;
  priority = -Infinity;
}

/** Follows the most important of the targets that it is offered. `Viewport` maps what it sees to a screen. */
export class Camera {
  /** The centre of the view, now and before the last `follow`. It is the camera's whole state. */
  readonly pose = new Pose();
  readonly bounds: Bounds = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };
  settings: Readonly<CameraSettings>;
  private readonly target = new Target();
  private readonly easing = { seconds: 0, smoothingSeconds: 0, share: 1 };

  constructor(settings: CameraSettings) {
    this.settings = settings;
  }

  /** Proposes a target for the next `follow` or `snap`. The highest priority wins, and the first offered on a tie. */
  offer(x: number, y: number, priority = 0): void {
    const { target } = this;
    if (priority <= target.priority) return;
    target.x = x;
    target.y = y;
    target.priority = priority;
  }

  /** Moves towards the target for this long. Offered none, it stays where it is. */
  follow(seconds: number): void {
    const { pose, target, settings, easing } = this;
    pose.previousX = pose.x;
    pose.previousY = pose.y;
    if (easing.seconds !== seconds || easing.smoothingSeconds !== settings.smoothingSeconds) {
      easing.seconds = seconds;
      easing.smoothingSeconds = settings.smoothingSeconds;
      easing.share = settings.smoothingSeconds > 0 ? 1 - exp(-seconds / settings.smoothingSeconds) : 1;
    }
    if (target.priority > -Infinity) {
      const awayX = target.x - pose.x;
      const awayY = target.y - pose.y;
      pose.x += Math.sign(awayX) * Math.max(0, Math.abs(awayX) - settings.deadZoneWidth / 2) * easing.share;
      pose.y += Math.sign(awayY) * Math.max(0, Math.abs(awayY) - settings.deadZoneHeight / 2) * easing.share;
    }
    this.settle();
  }

  /** Cuts to the target, with nothing to draw in between. */
  snap(): void {
    const { pose, target } = this;
    if (target.priority > -Infinity) {
      pose.x = target.x;
      pose.y = target.y;
    }
    this.settle();
    pose.previousX = pose.x;
    pose.previousY = pose.y;
  }

  /** Keeps the view within the bounds, or centred on them where they are smaller than it, and forgets the target. */
  private settle(): void {
    const { pose, settings } = this;
    const { minX, minY, maxX, maxY } = this.bounds;
    const insetX = settings.width / 2 - settings.margin;
    const insetY = settings.height / 2 - settings.margin;
    pose.x = maxX - minX > 2 * insetX ? clamp(pose.x, minX + insetX, maxX - insetX) : (minX + maxX) / 2;
    pose.y = maxY - minY > 2 * insetY ? clamp(pose.y, minY + insetY, maxY - insetY) : (minY + maxY) / 2;
    this.target.priority = -Infinity;
  }
}
