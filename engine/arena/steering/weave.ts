import { component } from '../../core/component.ts';
import { length } from '../../core/math.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { behaviour } from '../content/behaviour.ts';
import { amount, signed } from '../content/numbers.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { OCCUPIED } from './occupied.ts';

export const Weave = component('weave', { sway: 0, swaysPerStep: 0, curve: 0 });

/** Accelerates across its own path: from side to side, or steadily to the left. */
export const weave = behaviour(
  'weave',
  { sway: amount.default(0), swaysPerSecond: amount.default(1), curve: signed.default(0) },
  {
    parts: ({ sway, swaysPerSecond, curve }) => [
      part(Weave, { sway, curve, swaysPerStep: swaysPerSecond * SECONDS_PER_STEP }),
    ],
  },
);

const WEAVERS = query([Weave], { without: OCCUPIED });

export function weaveAcrossPath({ store, weave, body, origin, clock }: Arena): void {
  const { slots, count } = store.select(WEAVERS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const sways = (clock.now + (origin.lineage[slot] & 1023)) * weave.swaysPerStep[slot];
    const phase = 1 - 2 * (sways - Math.floor(sways));
    // Two parabolas, which are within 6% of a sine and much cheaper.
    const swing = 4 * phase * (1 - Math.abs(phase));
    const speed = Math.max(1, length(body.vx[slot], body.vy[slot]));
    const force = ((swing * weave.sway[slot] + weave.curve[slot]) * body.inertia[slot]) / speed;
    body.forceX[slot] -= body.vy[slot] * force;
    body.forceY[slot] += body.vx[slot] * force;
  }
}
