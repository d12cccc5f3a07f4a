const FRAMES = 120;

/** The times of the latest frames, in milliseconds. */
export class FrameMeter {
  private readonly series = {
    frame: new Float32Array(FRAMES),
    steps: new Float32Array(FRAMES),
    render: new Float32Array(FRAMES),
  };
  private frames = 0;

  add(frameMs: number, stepsMs: number, renderMs: number): void {
    const index = this.frames++ % FRAMES;
    this.series.frame[index] = frameMs;
    this.series.steps[index] = stepsMs;
    this.series.render[index] = renderMs;
  }

  read(part: keyof FrameMeter['series']): { mean: number; most: number } {
    const times = this.series[part].subarray(0, Math.max(1, this.frames));
    return { mean: times.reduce((sum, time) => sum + time) / times.length, most: Math.max(...times) };
  }
}
