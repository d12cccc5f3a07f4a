/** Turns wall time into whole steps. The driver supplies the time, so the engine reads no clock. */
export class FixedStep {
  /** Steps run beyond the two that a 60 Hz frame of a 120 Hz game needs, or its like at other rates. */
  catchUpSteps = 0;
  /** Time let go because a frame was owed more steps than the cap. */
  droppedSeconds = 0;
  private owedSteps = 0;
  private readonly stepsPerSecond: number;
  private readonly maxStepsPerFrame: number;

  constructor(stepsPerSecond: number, maxSecondsPerFrame = 0.1) {
    this.stepsPerSecond = stepsPerSecond;
    this.maxStepsPerFrame = Math.ceil(stepsPerSecond * maxSecondsPerFrame);
  }

  /** How many steps to run for a frame that took this long. */
  advance(elapsedSeconds: number): number {
    this.owedSteps += Math.max(0, elapsedSeconds) * this.stepsPerSecond;
    const due = Math.floor(this.owedSteps);
    const steps = Math.min(due, this.maxStepsPerFrame);
    this.owedSteps -= due;
    this.droppedSeconds += (due - steps) / this.stepsPerSecond;
    this.catchUpSteps += Math.max(0, steps - Math.ceil(this.stepsPerSecond / 60));
    return steps;
  }

  /** How far the present lies from the previous transform towards the current one, in [0, 1). */
  get blend(): number {
    return this.owedSteps;
  }
}
