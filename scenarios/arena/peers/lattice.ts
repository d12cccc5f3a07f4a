/** The bodies around each beacon. `structure:beacon` makes the same. */
export const CHASERS = 400;
export const BULLETS = 100;
const SPACING = 32;

/** Enough beacons for a number of bodies, on a square lattice that is centred on the origin. */
export function beaconLattice(bodies: number): { beacons: [x: number, y: number][]; extent: number } {
  const count = Math.max(1, Math.round(bodies / (CHASERS + BULLETS)));
  const across = Math.ceil(Math.sqrt(count));
  const centre = (index: number): number => (index - (across - 1) / 2) * SPACING;
  const beacons = Array.from({ length: count }, (_, i): [number, number] => [
    centre(i % across),
    centre(Math.floor(i / across)),
  ]);
  return { beacons, extent: across * SPACING };
}
