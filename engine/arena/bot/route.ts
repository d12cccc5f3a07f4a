import { clamp, cos, length, sin, TAU } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import type { Telegraph } from '../combat/telegraph.ts';
import type { Seen, Sight } from './sight.ts';

export interface Route {
  x: number;
  y: number;
  /** Roughly the damage that it risks. */
  danger: number;
}

const WAYS = [...Array.from({ length: 16 }, (_, i) => [cos((TAU * i) / 16), sin((TAU * i) / 16)]), [0, 0]];
const HORIZON_SECONDS = 0.55;
const BERTH = 1.6;

/** The harm in passing a threat at a velocity: it grows as the nearest approach gets closer and sooner. */
function dangerOfPassing({ x, y, vx, vy, radius, weight }: Seen, shipVx: number, shipVy: number): number {
  const closingX = vx - shipVx;
  const closingY = vy - shipVy;
  const soonest = -(x * closingX + y * closingY) / (closingX * closingX + closingY * closingY + 1e-9);
  const seconds = clamp(soonest, 0.08, HORIZON_SECONDS);
  const gap = length(x + closingX * seconds, y + closingY * seconds) - radius - 0.3;
  const berth = BERTH + radius;
  if (gap > berth) return 0;
  const nearness = 1 - Math.max(0, gap) / berth;
  return weight * nearness * nearness * (gap < 0.15 ? 1.5 : 0.6) * (1.2 - seconds);
}

function dangerOfStanding(warning: Telegraph, x: number, y: number): number {
  const dx = x - warning.x;
  const dy = y - warning.y;
  const along = dx * warning.directionX + dy * warning.directionY;
  const across = Math.abs(dx * warning.directionY - dy * warning.directionX);
  let depth = warning.reach - length(dx, dy);
  if (warning.shape !== 'circle') {
    const halfWidth = (warning.shape === 'line' ? warning.width : Math.min(1, warning.width) * along) / 2;
    depth = Math.min(halfWidth - across, along + 1, warning.reach - along);
  }
  return depth < -1 ? 0 : (warning.locked ? 9 : 2) * (1 + Math.min(depth, 4) / 2);
}

/** The way that the ship would go if nothing threatened it: to prizes, into range of a target, and off the walls. */
function desire({ bounds }: Arena, { x, y, prizes, targets }: Sight): [x: number, y: number] {
  let [wantX, wantY] = [0, 0];
  const add = (towardX: number, towardY: number, strength: number): void => {
    const distance = length(towardX, towardY) + 1e-9;
    wantX += (towardX / distance) * strength;
    wantY += (towardY / distance) * strength;
  };
  const appeal = (prize: Seen): number => prize.weight / (2 + length(prize.x, prize.y));
  const best = prizes.reduce((a, b) => (appeal(b) > appeal(a) ? b : a), prizes[0]);
  if (best?.weight > 0) add(best.x, best.y, Math.min(2.5, 1 + appeal(best)));
  const boss = targets.find(({ weight }) => weight > 10);
  if (boss) add(boss.x, boss.y, clamp((length(boss.x, boss.y) - boss.radius - 8) / 3, -1.5, 1.5));
  const edge = Math.min(bounds.halfWidth - Math.abs(x), bounds.halfHeight - Math.abs(y));
  add(-x, -y, 0.15 + Math.max(0, 12 - edge) / 4);
  return [wantX, wantY];
}

/** Picks the direction with the best balance of danger and desire. It prefers the way that it is already going. */
export function chooseRoute(arena: Arena, sight: Sight, speed: number, last: Route): Route {
  const { halfWidth, halfHeight } = arena.bounds;
  const [wantX, wantY] = desire(arena, sight);
  let best = last;
  let leastCost = Infinity;
  for (const [x, y] of WAYS) {
    let danger = 0;
    for (const threat of sight.threats) danger += dangerOfPassing(threat, x * speed, y * speed);
    for (const seconds of [0.2, 0.45]) {
      const atX = sight.x + x * speed * seconds;
      const atY = sight.y + y * speed * seconds;
      for (const warning of sight.telegraphs) danger += dangerOfStanding(warning, atX, atY);
      if (Math.abs(atX) > halfWidth || Math.abs(atY) > halfHeight) danger += 4;
    }
    const cost = danger - (x * wantX + y * wantY) * 0.6 - (x * last.x + y * last.y) * 0.25;
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = { x, y, danger };
  }
  return best;
}
