import {
  type Arena,
  archetypeOf,
  Body,
  CROWD_RADIUS,
  ENTITY_KINDS,
  Field,
  falloff,
  STEPS_PER_SECOND,
} from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { contextOf } from '../../app/playable.ts';
import { DISC } from '../../render/atlas.ts';
import { arc, fillBox, outlinePolygon } from '../../render/figures.ts';
import { WHITE } from '../../render/palette.ts';
import type { Scene } from '../../render/scene.ts';
import { drawLattice, type Kit } from './kit.ts';

/** An arrow is as long as the way that a velocity covers in this time, or an acceleration in its square. */
const ARROW_SECONDS = 0.2;

interface Motion {
  now: number;
  vx: number;
  vy: number;
  ax: number;
  ay: number;
}

/** The accumulator is empty between steps, so the net force is read from how each velocity changed. */
const motions = new WeakMap<Arena, Map<number, Motion>>();

function motionOf({ body, clock }: Arena, slot: Slot, before?: Motion): Motion {
  if (before?.now === clock.now) return before;
  const [vx, vy] = [body.vx[slot], body.vy[slot]];
  const rate = before ? STEPS_PER_SECOND / (clock.now - before.now) : 0;
  return { now: clock.now, vx, vy, ax: (vx - (before?.vx ?? 0)) * rate, ay: (vy - (before?.vy ?? 0)) * rate };
}

function drawFields({ pen, palette, view }: Scene, { store, field, transform, heading }: Arena): void {
  const { minX, minY, maxX, maxY } = view.visible;
  pen.ink(palette.field, 0.9, 0);
  for (const slot of store.having(Field).toArray()) {
    const [core, reach] = [field.core[slot], field.reach[slot]];
    const strongest = Math.hypot(field.pull[slot], field.swirl[slot]) + Math.abs(field.push[slot]);
    for (const radius of [core, reach]) arc(pen, transform.x[slot], transform.y[slot], radius);
    for (let x = Math.ceil(minX / 2) * 2; x < maxX; x += 2) {
      for (let y = Math.ceil(minY / 2) * 2; y < maxY; y += 2) {
        const [dx, dy] = [transform.x[slot] - x, transform.y[slot] - y];
        const distance = Math.hypot(dx, dy) + 1e-9;
        const scale = falloff(distance, core, reach) / distance;
        const forceX = (dx * field.pull[slot] + dy * field.swirl[slot]) * scale + field.push[slot] * heading.x[slot];
        const forceY = (dy * field.pull[slot] - dx * field.swirl[slot]) * scale + field.push[slot] * heading.y[slot];
        if (distance < reach) pen.line(x, y, x + (1.5 * forceX) / strongest, y + (1.5 * forceY) / strongest, 0, 0.1);
      }
    }
  }
}

export const ARENA_KIT: Kit = {
  drawBodies(scene, run) {
    const arena = contextOf<Arena>(run);
    const { transform, body, heading, hull, origin } = arena;
    const { pen, palette, view } = scene;
    const before = motions.get(arena);
    const after = new Map<number, Motion>();
    drawFields(scene, arena);
    for (const slot of arena.store.having(Body).toArray()) {
      const [x, y] = [transform.x[slot], transform.y[slot]];
      if (!view.sees(x, y, body.radius[slot])) continue;
      const motion = motionOf(arena, slot, before?.get(origin.handle[slot]));
      after.set(origin.handle[slot], motion);
      pen.ink(palette.repair, 0.9, 0, 0, 0.7);
      if (hull.members.has(slot))
        outlinePolygon(pen, archetypeOf(arena, slot).hull, x, y, heading.x[slot], heading.y[slot]);
      else pen.shape(DISC, x, y, body.radius[slot]);
      pen.ink(WHITE, 0.6, 0, 1, 0.7).line(x, y, x + motion.vx * ARROW_SECONDS, y + motion.vy * ARROW_SECONDS);
      pen
        .ink(palette.guard, 0.9, 0, 1, 0.7)
        .line(x, y, x + motion.ax * ARROW_SECONDS ** 2, y + motion.ay * ARROW_SECONDS ** 2);
    }
    motions.set(arena, after);
  },

  drawGrid(scene, run) {
    const { bounds, transform, collider, store } = contextOf<Arena>(run);
    const cell = 2 * CROWD_RADIUS;
    scene.pen.ink(scene.palette.structure, 0.3, 0, 1, 0.6);
    drawLattice(scene, -bounds.halfWidth, -bounds.halfHeight, cell, cell);
    scene.pen.ink(scene.palette.guard, 0.25, 0);
    for (const slot of store.living().filter((each) => collider.members.has(each))) {
      const left = Math.floor((transform.x[slot] + bounds.halfWidth) / cell) * cell - bounds.halfWidth;
      const low = Math.floor((transform.y[slot] + bounds.halfHeight) / cell) * cell - bounds.halfHeight;
      if (scene.view.sees(left, low, cell)) fillBox(scene.pen, left, low, left + cell, low + cell);
    }
  },

  spawnables: (run) =>
    ENTITY_KINDS.filter((kind) => kind !== 'ship' && kind !== 'warning').flatMap((kind) =>
      contextOf<Arena>(run)
        .book.catalogue.all(kind)
        .map(({ id }) => id),
    ),
  spawn(run, id, x, y) {
    const { book } = contextOf<Arena>(run);
    // A core must hold an adaptation.
    const cause = id === book.core.id ? book.catalogue.all('adaptation')[0].id : undefined;
    return { type: 'spawn', id, at: [x, y], cause };
  },
  grantables: (run) =>
    contextOf<Arena>(run)
      .book.catalogue.all('weapon', 'upgrade', 'adaptation')
      .map(({ id }) => id),
  isInvulnerable: (run) => contextOf<Arena>(run).run.invulnerable,
  shortcuts: { 'Add experience': { type: 'experience', points: 100 }, 'Summon the boss': { type: 'summonBoss' } },
};
