export type Quality = 'high' | 'medium' | 'low';

export const QUALITIES: Record<Quality, { particles: number; glow: boolean; mostPixelRatio: number }> = {
  high: { particles: 1, glow: true, mostPixelRatio: 4 },
  medium: { particles: 0.6, glow: true, mostPixelRatio: 2 },
  low: { particles: 0.3, glow: false, mostPixelRatio: 1.5 },
};

/** The typical frame time past which each quality gives way. A steady 30 Hz display does not reach the second. */
const STEPS: Partial<Record<Quality, { seconds: number; next: Quality }>> = {
  high: { seconds: 0.022, next: 'medium' },
  medium: { seconds: 0.045, next: 'low' },
};
/** It judges once it has seen both this much time and this many frames, so a slow machine need not wait long. */
const WINDOW = { seconds: 1.5, frames: 12 };

/** Steps the quality down when most frames run long. It never steps up in a run, so the picture does not waver. */
export class Governor {
  quality: Quality = 'high';
  private seconds = 0;
  private frames = 0;
  private longFrames = 0;

  observe(frameSeconds: number): void {
    const step = STEPS[this.quality];
    if (!step) return;
    if (frameSeconds > step.seconds) this.longFrames++;
    this.seconds += frameSeconds;
    if (++this.frames < WINDOW.frames || this.seconds < WINDOW.seconds) return;
    if (this.longFrames > this.frames / 2) this.quality = step.next;
    this.seconds = this.frames = this.longFrames = 0;
  }
}
