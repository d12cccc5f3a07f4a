import type { Json } from './game.ts';
import { angleOf, clamp, length, TAU } from './math.ts';

/** A stick's full deflection along one axis. */
export const AXIS_STEPS = 127;
/** Aim directions in a full turn. */
export const AIM_STEPS = 2048;

/** The answer to a reward. `index` counts the offers from 0. */
export type Choice = { action: 'take' | 'banish'; index: number } | { action: 'reroll' | 'skip' };

/**
 * What a player does in one step, in either game and from any device. Numbers are whole, so a recording holds exactly
 * what was played. Buttons say what is held; the rules derive presses and releases from the step before.
 */
export type StepInput = {
  /** From -AXIS_STEPS to AXIS_STEPS. Right and up are positive. */
  moveX: number;
  moveY: number;
  /** From 0 (right) to AIM_STEPS - 1, anticlockwise. */
  aim: number;
  fire: boolean;
  /** The movement ability: a dash in the arena, a jump in the platformer. */
  dash: boolean;
  ability: boolean;
  interact: boolean;
  choice?: Choice;
  /** A debug command, which each game defines for itself. */
  command?: Json;
};

export const IDLE_INPUT: Readonly<StepInput> = Object.freeze({
  moveX: 0,
  moveY: 0,
  aim: 0,
  fire: false,
  dash: false,
  ability: false,
  interact: false,
});

/** Quantises a movement vector. One longer than 1 is shortened, so that diagonals are no faster. */
export function quantiseMove(x: number, y: number): Pick<StepInput, 'moveX' | 'moveY'> {
  const scale = AXIS_STEPS / Math.max(1, length(x, y));
  return { moveX: Math.round(x * scale) | 0, moveY: Math.round(y * scale) | 0 };
}

export function quantiseAim(x: number, y: number): number {
  return Math.round((angleOf(x, y) / TAU) * AIM_STEPS) & (AIM_STEPS - 1);
}

/** An input axis as a number from -1 to 1. */
export function axis(value: number): number {
  return clamp(value / AXIS_STEPS, -1, 1);
}

export function randomStepInput(random: () => number): StepInput {
  const input: StepInput = {
    ...quantiseMove(random() * 2 - 1, random() * 2 - 1),
    aim: Math.floor(random() * AIM_STEPS),
    fire: random() < 0.8,
    dash: random() < 0.05,
    ability: random() < 0.05,
    interact: random() < 0.2,
  };
  if (random() < 0.1) {
    const action = (['take', 'take', 'take', 'reroll', 'banish', 'skip'] as const)[Math.floor(random() * 6)];
    input.choice = action === 'take' || action === 'banish' ? { action, index: Math.floor(random() * 3) } : { action };
  }
  return input;
}
