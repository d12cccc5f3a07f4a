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
const WINDOW_FRAMES = 90;

/** Steps the quality down when most frames run long. It never steps up in a run, so the picture does not waver. */
export class Governor {
  quality: Quality = 'high';
  private frames = 0;
  private longFrames = 0;

  observe(frameSeconds: number): void {
    const step = STEPS[this.quality];
    if (!step) return;
    if (frameSeconds > step.seconds) this.longFrames++;
    if (++this.frames < WINDOW_FRAMES) return;
    if (this.longFrames > WINDOW_FRAMES / 2) this.quality = step.next;
    this.frames = this.longFrames = 0;
  }
}
