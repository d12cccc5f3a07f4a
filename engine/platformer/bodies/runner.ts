import { component, integer } from '../../core/component.ts';
import { AXIS_STEPS } from '../../core/input.ts';
import { PlatformerEvent } from '../event-types.ts';
import type { Platformer } from '../platformer.ts';
import { SECONDS_PER_STEP, stepsIn } from '../time.ts';
import { Motion } from './body.ts';

/** A body that the input steers. Each timer counts the steps that are left of it. */
export const Runner = component(
  'runner',
  {
    /** Whether jump was down in the step before. */
    held: integer(),
    coyoteSteps: integer(),
    bufferSteps: integer(),
    /** While these last and jump is held, the body keeps rising at `liftSpeed`. */
    liftSteps: integer(),
    liftSpeed: 0,
  },
  [Motion],
);

export function run({ player, motion, runner, tuning, input, playing }: Platformer): void {
  if (!runner.members.has(player)) return;
  const push = playing ? Math.max(-1, Math.min(1, input.moveX / AXIS_STEPS)) : 0;
  const grip = motion.ground[player] ? 1 : tuning.airControl;
  const change = (push === 0 ? tuning.friction : tuning.runAcceleration) * grip * SECONDS_PER_STEP;
  const wanted = push * tuning.runSpeed;
  motion.vx[player] = Math.max(motion.vx[player] - change, Math.min(motion.vx[player] + change, wanted));
  if (push !== 0) motion.facing[player] = push > 0 ? 1 : -1;
}

/** Sends the player upwards, for longer if jump is held. */
export function launch({ player, motion, runner, tuning }: Platformer, by: 'jumpSpeed' | 'bounceSpeed'): void {
  runner.liftSpeed[player] = tuning[by];
  runner.liftSteps[player] = stepsIn(tuning.jumpHoldSeconds);
  runner.coyoteSteps[player] = 0;
  runner.bufferSteps[player] = 0;
  motion.vy[player] = -runner.liftSpeed[player];
  motion.ground[player] = 0;
}

export function jump(game: Platformer): void {
  const { player, motion, runner, tuning } = game;
  if (!runner.members.has(player)) return;
  const held = game.playing && game.input.dash;
  // Each timer is one longer than its grace, because it also covers the step that sets it.
  if (held && !runner.held[player]) runner.bufferSteps[player] = tuning.jumpBufferSteps + 1;
  if (motion.ground[player]) runner.coyoteSteps[player] = stepsIn(tuning.coyoteSeconds) + 1;
  runner.held[player] = held ? 1 : 0;
  if (!held || motion.ceiling[player]) runner.liftSteps[player] = 0;

  const leaps = runner.bufferSteps[player] > 0 && runner.coyoteSteps[player] > 0;
  if (leaps) {
    launch(game, 'jumpSpeed');
    game.world.events.emit(PlatformerEvent.jumped, player);
  }
  if (runner.bufferSteps[player] > 0) runner.bufferSteps[player]--;
  if (runner.coyoteSteps[player] > 0) runner.coyoteSteps[player]--;

  const nearApex = held && !motion.ground[player] && Math.abs(motion.vy[player]) < tuning.apexSpeed;
  motion.gravityShare[player] = nearApex ? tuning.apexGravity : 1;
  if (runner.liftSteps[player] === 0) return;
  runner.liftSteps[player]--;
  motion.gravityShare[player] = 0;
}
