export const STEPS_PER_SECOND = 120;
export const SECONDS_PER_STEP = 1 / STEPS_PER_SECOND;

/** A time on the world's clock that never comes. */
export const NEVER = 0x3fff_ffff;

export function stepsIn(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}
