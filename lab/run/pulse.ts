/** Signs of life. The watchdog reads them from another thread, so they lie in shared memory. */
export const pulse: { cells: Int32Array } = { cells: new Int32Array(2) };

const LOOKS_PER_HANG = 20;
const BEATS = 0;
/** The step in progress, or 0 while a run is being made. */
export const STEP = 1;

export function beat(step = 0): void {
  pulse.cells[BEATS]++;
  pulse.cells[STEP] = step;
}

/** Calls `onHang` with the step once another thread's pulse has stood still for that long. It gives the way to stop. */
export function watchPulse(cells: Int32Array, hangSeconds: number, onHang: (step: number) => void): () => void {
  let [beats, silentLooks] = [cells[BEATS], 0];
  // Looks are counted, not timed, so that a machine that slept does not wake to a hang.
  const look = (): void => {
    silentLooks = cells[BEATS] === beats ? silentLooks + 1 : 0;
    beats = cells[BEATS];
    if (silentLooks >= LOOKS_PER_HANG) onHang(cells[STEP]);
  };
  const watchdog = setInterval(look, (hangSeconds * 1000) / LOOKS_PER_HANG);
  return () => clearInterval(watchdog);
}
