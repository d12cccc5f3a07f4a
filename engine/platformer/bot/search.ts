import type { Slot } from '../../core/handle.ts';
import { AXIS_STEPS, IDLE_INPUT, type StepInput } from '../../core/input.ts';
import { Contact } from '../objects/touch.ts';
import type { Platformer } from '../platformer.ts';
import { Distances } from './distances.ts';
import { Rehearsal } from './rehearsal.ts';

export const MOVES: readonly StepInput[] = [false, true].flatMap((dash) =>
  [AXIS_STEPS, -AXIS_STEPS, 0].map((moveX) => ({ ...IDLE_INPUT, moveX, dash })),
);

const STEPS_PER_MOVE = 4;
/** A search gives up after trying this many moves, counted once for each body that moves. */
const PATIENCE = 600_000;

// Costs are in steps. A cell counts for more than it takes to cross, which trades the best route for a quick search.
const CELL_COST = 14;
const JUMP_COST = 1;
/** An enemy may be needed later as a springboard, so it is spared where there is another way. */
const STOMP_COST = 60;

interface Attempt {
  values: number[];
  gone: readonly Slot[];
  cost: number;
  move: StepInput;
  before?: Attempt;
}

function inputsOf(last: Attempt): StepInput[] {
  const inputs: StepInput[] = [];
  for (let at = last; at.before; at = at.before) inputs.push(...new Array(STEPS_PER_MOVE).fill(at.move));
  return inputs.reverse();
}

/** Attempts that are this much alike count as one. */
function likeness({ transform, motion, runner, player, tiles, tuning }: Platformer, gone: readonly Slot[]): number {
  const x = Math.round((transform.x[player] / tiles.tileWidth) * 3);
  const y = Math.round((transform.y[player] / tiles.tileHeight) * 3);
  const vx = Math.round((motion.vx[player] / tuning.runSpeed) * 1.6) + 2;
  const vy = Math.round(motion.vy[player] / tuning.jumpSpeed) + 2;
  const button = motion.ground[player] ? 4 + runner.held[player] : Math.ceil(runner.liftSteps[player] / 4);
  return ((((gone.length * 40_000 + x) * 40_000 + y) * 5 + vx) * 5 + vy) * 8 + button;
}

/** Input that reaches all the targets and ends on safe ground or at the goal, by a best-first search. */
export function findRoute(game: Platformer, targets: readonly Slot[]): StepInput[] | undefined {
  const rehearsal = new Rehearsal(game);
  const fields = targets.map((target) => new Distances(game, target));
  // The cells that remain after each target. Two more for each make taking one an improvement in itself.
  const onwards = targets.map((_, from) =>
    fields.reduce((sum, field, i) => sum + (i > from ? field.to(targets[i - 1]) + 2 : 0), 0),
  );
  const count = (gone: readonly Slot[], contact: number): number =>
    gone.filter((slot) => game.touch.contact[slot] === contact).length;
  const wantsGoal = count(targets, Contact.finish) > 0;
  const seen = new Set<number>();
  /** Attempts still to extend, by their estimated total cost. */
  const open: Attempt[][] = [[{ values: rehearsal.save(), gone: [], cost: 0, move: IDLE_INPUT }]];
  let best = 0;
  for (let tried = 0; best < open.length && tried < PATIENCE; ) {
    const before = open[best]?.pop();
    if (!before) {
      best++;
      continue;
    }
    for (const move of MOVES) {
      tried += rehearsal.movers.length;
      rehearsal.load(before.values);
      let gone: readonly Slot[] | undefined = before.gone;
      for (let i = 0; gone && i < STEPS_PER_MOVE; i++) gone = rehearsal.step(move, gone);
      if (!gone || (!wantsGoal && count(gone, Contact.finish) > 0)) continue;
      const next = targets.findIndex((target) => !gone.includes(target));
      if (next < 0 && (wantsGoal || rehearsal.isSafe(gone))) return inputsOf({ ...before, move, before });
      const key = likeness(game, gone);
      const cells = next < 0 ? 0 : fields[next].to(game.player) + onwards[next] + 2;
      if (seen.has(key) || cells === Infinity) continue;
      seen.add(key);
      const cost = before.cost + STEPS_PER_MOVE + (move.dash ? JUMP_COST : 0);
      const estimate = cost + cells * CELL_COST + count(gone, Contact.stomp) * STOMP_COST;
      open[estimate] ??= [];
      open[estimate].push({ values: rehearsal.save(), gone, cost, move, before });
      best = Math.min(best, estimate);
    }
  }
  return undefined;
}
