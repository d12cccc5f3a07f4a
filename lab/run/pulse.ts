/** Signs of life. The watchdog reads them from another thread, so they lie in shared memory. */
export const pulse: { cells: Int32Array } = { cells: new Int32Array(2) };

export const BEATS = 0;
/** The step in progress, or 0 while a run is being made. */
export const STEP = 1;

export function beat(step = 0): void {
  pulse.cells[BEATS]++;
  pulse.cells[STEP] = step;
}
