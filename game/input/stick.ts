export interface Vector {
  x: number;
  y: number;
}

/** Applies a radial dead zone. The direction is kept exactly, and the length runs from 0 at the zone's edge to 1. */
export function withDeadZone(x: number, y: number, deadZone: number): Vector {
  const length = Math.hypot(x, y);
  if (length <= deadZone) return { x: 0, y: 0 };
  const scale = (Math.min(1, length) - deadZone) / (1 - deadZone) / length;
  return { x: x * scale, y: y * scale };
}

export const isDeflected = ({ x, y }: Vector): boolean => x !== 0 || y !== 0;

/** The share of the way to a stick's direction that the aim turns in a step. A higher curve steadies a light touch. */
export function aimResponse({ x, y }: Vector, curve: number): number {
  return Math.max(0.04, Math.min(1, Math.hypot(x, y)) ** (2 * curve));
}
