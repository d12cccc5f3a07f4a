import { GuardStyle, Status } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { PI, TAU } from '../../../engine/core/math.ts';
import { DISC } from '../atlas.ts';
import { arc, dashedCircle } from '../figures.ts';
import { WHITE } from '../palette.ts';
import type { Frame } from './frame.ts';

/** Shields, armour, guards and an elite's health, around a body of this radius, on the pen's layer. */
export function drawDefences({ arena, scene }: Frame, slot: Slot, x: number, y: number, radius: number): void {
  const { shield, armour, guard, heading, elite, health } = arena;
  const { pen, palette } = scene;
  if (shield.members.has(slot) && shield.charge[slot] > 0) {
    const share = Math.min(1, shield.charge[slot] / (shield.capacity[slot] || 1));
    const colour = arena.controls.members.has(slot) ? palette.friendly : palette.guard;
    pen.ink(colour, 0.25 + 0.45 * share, 0.5, 0.12, 0.75).shape(DISC, x, y, radius * 1.3 + 0.14);
  }
  if (armour.members.has(slot) && armour.plating[slot] > 0) {
    dashedCircle(pen.ink(palette.structure, 0.95, 0.3, 1, 1.7), x, y, radius * 1.15 + 0.08, 6, 0);
  }
  if (guard.members.has(slot)) {
    const half = Math.acos(guard.leastCosine[slot]);
    pen.ink(guard.style[slot] === GuardStyle.reflect ? WHITE : palette.guard, 0.7, 0.8, 1, 1.2);
    arc(pen, x, y, radius * 1.2 + 0.2, 0, Math.atan2(heading.y[slot], heading.x[slot]) - half, 2 * half);
  }
  if (elite.members.has(slot)) {
    arc(pen.ink(palette.core, 0.25, 0), x, y, radius * 1.35 + 0.3);
    arc(
      pen.ink(palette.core, 0.9, 1, 1, 1.4),
      x,
      y,
      radius * 1.35 + 0.3,
      0,
      PI / 2,
      (TAU * health.current[slot]) / health.most[slot],
    );
  }
}

/** Each status has its own sign, so that none is told by colour alone. */
export function drawStatuses(frame: Frame, slot: Slot, x: number, y: number, radius: number): void {
  const { statuses } = frame.arena;
  const { pen, palette, atlas } = frame.scene;
  if (statuses[Status.burn].members.has(slot)) {
    const size = 0.45 + 0.08 * Math.sin(frame.motion * 14 + slot);
    pen.ink(palette.striker, 0.9).shape(atlas.mark('shape:mark/flame'), x, y + radius * 0.4, size, 0, -1);
  }
  if (statuses[Status.slow].members.has(slot))
    arc(pen.ink(palette.field, 0.9, 0.4), x, y, radius * 1.25, 0, PI * 1.15, PI * 0.7);
  if (statuses[Status.stun].members.has(slot)) {
    const angle = frame.motion * 7 + slot;
    pen
      .ink(palette.core, 0.9)
      .shape(atlas.mark('shape:mark/star'), x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 0.2);
  }
  if (statuses[Status.mark].members.has(slot)) {
    pen.ink(palette.friendly, 0.7, 0.3, 0, 0.8).shape(atlas.mark('shape:mark/crosshair'), x, y, radius * 1.6);
  }
}
