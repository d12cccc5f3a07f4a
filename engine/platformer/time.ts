export const STEPS_PER_SECOND = 60;
export const SECONDS_PER_STEP = 1 / STEPS_PER_SECOND;

export function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}
