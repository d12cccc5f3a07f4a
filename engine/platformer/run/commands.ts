import * as z from 'zod';
import { parseExplained } from '../../content/explain.ts';
import type { Slot } from '../../core/handle.ts';
import { clamp } from '../../core/math.ts';
import { teleport } from '../bodies/body.ts';
import { LIMITS } from '../level/limits.ts';
import { spawn } from '../objects/spawn.ts';
import type { Platformer } from '../platformer.ts';
import { CameraTarget } from './follow.ts';
import { startLevel } from './levels.ts';

const pixels = z.number().min(-LIMITS.distance).max(LIMITS.distance);

const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('teleport'), x: pixels, y: pixels }),
  z.strictObject({
    type: z.literal('spawn'),
    object: z.enum(['Coin', 'EnemyBasic', 'Hazard', 'Goal']),
    x: pixels,
    y: pixels,
    cameraPriority: z.int32().optional(),
  }),
  z.strictObject({ type: z.literal('invulnerable'), on: z.boolean() }),
  z.strictObject({ type: z.literal('restart') }),
]);

/** What `StepInput.command` may hold. A place is the centre of the body, in pixels, within the level's sides. */
export type PlatformerCommand = z.output<typeof commandSchema>;

function place(game: Platformer, slot: Slot, { x, y }: { x: number; y: number }): void {
  teleport(game, slot, clamp(x, game.area.minX + 1, game.area.maxX - 1), y);
}

function carryOut(game: Platformer, command: PlatformerCommand): void {
  const { store, motion, runner, player, progress } = game;
  if (command.type === 'restart') {
    if (game.playing) startLevel(game);
    return;
  }
  progress.assisted = true;
  if (command.type === 'invulnerable') progress.invulnerable = command.on;
  if (command.type === 'teleport') {
    place(game, player, command);
    motion.vx[player] = motion.vy[player] = motion.ground[player] = 0;
    runner.coyoteSteps[player] = runner.liftSteps[player] = 0;
  }
  if (command.type === 'spawn' && store.origin.members.size < store.capacity) {
    const slot = spawn(game, { type: command.object, x: 0, y: 0, width: 0, height: 0 });
    place(game, slot, command);
    if (command.cameraPriority === undefined) return;
    store.attach(CameraTarget, slot);
    game.cameraTarget.priority[slot] = command.cameraPriority;
  }
}

export function obeyCommand(game: Platformer): void {
  if (game.input.command === undefined) return;
  const { data, findings } = parseExplained(commandSchema, game.input.command);
  if (!data)
    throw new Error(`The platformer cannot obey ${JSON.stringify(game.input.command)}. ${findings[0].message}`);
  carryOut(game, data);
}
