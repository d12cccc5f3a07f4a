import { type ArenaStatus, shipSlot } from '../../../engine/arena/index.ts';
import { NO_SLOT, type Slot } from '../../../engine/core/handle.ts';
import { PI } from '../../../engine/core/math.ts';
import { DISC, HALO } from '../atlas.ts';
import { arc } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import { drawDefences, drawStatuses } from './defences.ts';
import type { Frame } from './frame.ts';

/** Below this share of health, the gauge, the HUD and the sound all warn. */
export const LOW_HEALTH = 0.3;
const TRAIL_STEPS = 60;
/** A longer jump than this in one step is a teleport, which leaves no trail. */
const LONGEST_STRIDE = 1;

/** The ship, its wake, and the two gauges beside it. */
export class ShipFigure {
  private readonly trail = new Float32Array(2 * TRAIL_STEPS);
  private steps = 0;

  afterStep({ arena }: Frame): void {
    const ship = shipSlot(arena);
    if (ship === NO_SLOT) return;
    const { x, y, previousX, previousY } = arena.transform;
    const last = 2 * ((this.steps + TRAIL_STEPS - 1) % TRAIL_STEPS);
    if (Math.hypot(x[ship] - this.trail[last], y[ship] - this.trail[last + 1]) > 2 * LONGEST_STRIDE) this.steps = 0;
    const at = 2 * (this.steps++ % TRAIL_STEPS);
    this.trail[at] = previousX[ship];
    this.trail[at + 1] = previousY[ship];
  }

  draw(frame: Frame, status: ArenaStatus): void {
    const { arena, scene } = frame;
    const { pen, layers, palette, floor, atlas } = scene;
    const ship = shipSlot(arena);
    const costume = ship === NO_SLOT ? undefined : frame.costumes.of(ship);
    if (!costume) return;
    const x = frame.x(ship);
    const y = frame.y(ship);
    const radius = arena.body.radius[ship] * costume.scale;
    const aimX = arena.heading.x[ship];
    const aimY = arena.heading.y[ship];
    if (!scene.effects.calm) this.drawWake(frame, ship, x, y, radius);
    // A pool of darkness keeps the ship clear of whatever swarms and sparks lie under it.
    pen
      .on(layers.ship)
      .ink(floor.ground, 0.6 + 0.4 * frame.backing, 0, 2.2, 0)
      .shape(HALO, x, y, radius * 3.2);
    pen.ink(mixColours(palette.friendly, palette.field, 0.5), 0.3, 0.8, 1, 0).shape(HALO, x, y, radius * 3.2);
    drawThrust(frame, ship, x, y, radius);
    const immune = arena.clock.now < arena.immunity.endsAt[ship];
    pen.ink(palette.player, 1, 1, 1.7 + frame.backing, 1.35);
    pen.shape(costume.mark, x, y, radius, aimX, aimY);
    pen
      .ink(palette.player, 0.8, 0.6)
      .shape(atlas.mark('shape:mark/chevron'), x + aimX * radius * 2.7, y + aimY * radius * 2.7, 0.26, aimX, aimY);
    // In a throng, or while nothing can hurt it, the ship wears a ring.
    if (immune || frame.backing > 0)
      pen.ink(palette.player, immune ? 0.7 : 0.3 * frame.backing, 0.4, 0, 0.7).shape(DISC, x, y, radius * 1.6);
    drawDefences(frame, ship, x, y, radius);
    drawStatuses(frame, ship, x, y, radius);
    const health = status.health / status.mostHealth;
    if (health < 1)
      drawGauge(frame, x, y, radius, -PI / 2, health, health < LOW_HEALTH ? palette.warning : palette.repair);
    if (status.dashShare < 1) drawGauge(frame, x, y, radius, PI / 2, status.dashShare, palette.friendly);
  }

  private drawWake({ scene, arena }: Frame, ship: Slot, x: number, y: number, radius: number): void {
    const { pen, layers, palette } = scene;
    const width = radius * (arena.charge.members.has(ship) ? 1.1 : 0.45);
    const length = Math.min(this.steps, TRAIL_STEPS);
    let [toX, toY] = [x, y];
    pen.on(layers.familiars);
    for (let back = 3; back <= length; back += 3) {
      const at = 2 * ((this.steps - back) % TRAIL_STEPS);
      const left = 1 - (back - 3) / TRAIL_STEPS;
      pen
        .ink(palette.friendly, 0.75 * left * left)
        .line(this.trail[at], this.trail[at + 1], toX, toY, width * left, 0.85);
      [toX, toY] = [this.trail[at], this.trail[at + 1]];
    }
  }
}

/** A flame that points away from where the ship is going, and grows with its speed. */
function drawThrust({ arena: { body }, scene, motion }: Frame, ship: Slot, x: number, y: number, radius: number): void {
  const speed = Math.hypot(body.vx[ship], body.vy[ship]);
  if (speed < 1) return;
  const [wayX, wayY] = [body.vx[ship] / speed, body.vy[ship] / speed];
  const stretch = Math.min(3, 0.8 + speed * 0.14) * (1 + 0.1 * Math.sin(motion * 47));
  const back = radius * (0.5 + 0.45 * stretch);
  scene.pen
    .ink(scene.palette.friendly, 1, 1, 2.5, 0)
    .shape(HALO, x - wayX * back, y - wayY * back, radius * 0.75, wayX, wayY, stretch);
  scene.pen
    .ink(WHITE, 1, 1, 2, 0)
    .shape(HALO, x - wayX * back * 0.8, y - wayY * back * 0.8, radius * 0.4, wayX, wayY, stretch);
}

function drawGauge(
  { scene: { pen } }: Frame,
  x: number,
  y: number,
  radius: number,
  middle: number,
  share: number,
  colour: number,
): void {
  const sweep = PI * 0.5;
  arc(pen.ink(colour, 0.2, 0, 1, 1.4), x, y, radius * 2, 0, middle - sweep / 2, sweep);
  arc(pen.ink(colour, 0.85, 0.3, 1, 1.4), x, y, radius * 2, 0, middle - sweep / 2, sweep * share);
}
