import type { GameDefinition, RunOptions } from '../core/game.ts';
import { AXIS_STEPS, IDLE_INPUT, type StepInput } from '../core/input.ts';
import type { WorldState } from '../core/world.ts';
import { createBot } from './bot/bot.ts';
import { hashPlatformerContent, type PlatformerContent } from './content/content.ts';
import { type PlatformerRun, startRun } from './rules.ts';
import type { PlatformerSetup } from './run/setup.ts';
import { STEPS_PER_SECOND } from './time.ts';

export interface PlatformerDefinition extends GameDefinition<StepInput, WorldState, PlatformerSetup, PlatformerRun> {
  create(options: RunOptions<PlatformerSetup>): PlatformerRun;
}

/** It leans right and mostly holds jump, so that random play gets away from the start of a level. */
function randomInput(random: () => number): StepInput {
  const lean = Math.min(1, random() * 5 - 1);
  return { ...IDLE_INPUT, moveX: Math.round(lean * AXIS_STEPS) | 0, dash: random() < 0.88 };
}

export function definePlatformer(content: PlatformerContent): PlatformerDefinition {
  return {
    stepsPerSecond: STEPS_PER_SECOND,
    create: (options) => startRun(content, options),
    randomInput,
    idleInput: IDLE_INPUT,
    bot: createBot,
    contentHash: () => hashPlatformerContent(content),
  };
}
