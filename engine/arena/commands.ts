import * as z from 'zod';
import { parseOrThrow } from '../content/explain.ts';
import { idOf } from '../content/ids.ts';
import { point } from '../content/look.ts';
import { NO_SLOT } from '../core/handle.ts';
import type { Arena } from './arena.ts';
import { teleport } from './bodies/motion.ts';
import { amount } from './content/numbers.ts';
import { encounterOf } from './encounter/epoch.ts';
import { place } from './opening.ts';
import { placementShape } from './setup.ts';
import { grant } from './ship/build.ts';
import { shipSlot } from './ship/ship.ts';
import { stepsIn } from './time.ts';

const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('spawn'), ...placementShape }),
  z.strictObject({ type: z.literal('grant'), id: idOf('weapon', 'upgrade', 'adaptation') }),
  z.strictObject({ type: z.literal('invulnerable'), on: z.boolean() }),
  z.strictObject({ type: z.literal('teleport'), to: point }),
  z.strictObject({ type: z.literal('experience'), points: amount.max(1e6) }),
  z.strictObject({ type: z.literal('summonBoss') }),
]);

/** A debug command. It travels in a step's input, so a replay holds it like any other. */
export type ArenaCommand = z.input<typeof commandSchema>;

export function runCommand(arena: Arena): void {
  if (arena.input.command === undefined) return;
  const command = parseOrThrow(commandSchema, arena.input.command, 'command');
  const ship = shipSlot(arena);
  switch (command.type) {
    case 'spawn':
      place(arena, command);
      break;
    case 'grant':
      grant(arena, command.id);
      arena.offers.isDealt = false;
      break;
    case 'invulnerable':
      arena.run.invulnerable = command.on;
      break;
    case 'teleport':
      if (ship !== NO_SLOT) teleport(arena, ship, ...command.to);
      break;
    case 'experience':
      arena.progress.experience += command.points;
      break;
    case 'summonBoss':
      arena.director.beganAt = arena.clock.now - stepsIn(encounterOf(arena).seconds);
  }
}
