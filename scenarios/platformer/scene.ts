import { AXIS_STEPS, IDLE_INPUT, type StepInput } from '../../engine/core/input.ts';
import {
  levelFromText,
  type PlatformerCommand,
  type PlatformerRun,
  type PlatformerSetup,
} from '../../engine/platformer/index.ts';
import { defineScenario, type Expectation, type Scenario } from '../../lab/index.ts';

export const TILE = 16;

/** The player as it is whenever a field is read. Places are the edges of its box, in pixels. */
function playerOf({ context: { player, transform, body, motion } }: PlatformerRun) {
  return {
    x: (): number => transform.x[player],
    left: (): number => transform.x[player] - body.halfWidth[player],
    right: (): number => transform.x[player] + body.halfWidth[player],
    head: (): number => transform.y[player] - body.halfHeight[player],
    feet: (): number => transform.y[player] + body.halfHeight[player],
    vx: (): number => motion.vx[player],
    vy: (): number => motion.vy[player],
    ground: (): boolean => motion.ground[player] === 1,
    ceiling: (): boolean => motion.ceiling[player] === 1,
    wall: (): number => motion.wall[player],
  };
}

type Player = ReturnType<typeof playerOf>;
type Whole = Scenario<PlatformerRun, StepInput, PlatformerSetup>;

/** What is held in one step. `move` is from -1 (left) to 1. */
type Controls = { move?: number; jump?: boolean; command?: PlatformerCommand | false };

interface Scene extends Omit<Whole, 'input' | 'expect'> {
  /** The level, in the letters that `lab level` prints. */
  map?: string[];
  controls?(step: number, player: Player): Controls;
  expect(player: Player, game: PlatformerRun['context']): Expectation[];
}

function inputOf({ move = 0, jump = false, command }: Controls): StepInput {
  return { ...IDLE_INPUT, moveX: Math.round(move * AXIS_STEPS), dash: jump, ...(command && { command }) };
}

export function scene({ map, controls, expect, ...rest }: Scene): Whole {
  return defineScenario<PlatformerRun, StepInput, PlatformerSetup>({
    ...(map && { setup: { custom: levelFromText(map) } }),
    ...(controls && { input: (run, { step }) => inputOf(controls(step, playerOf(run))) }),
    expect: (run) => expect(playerOf(run), run.context),
    ...rest,
  });
}

/** Puts the player's feet at a place. */
export function standAt(x: number, feet: number): PlatformerCommand {
  return { type: 'teleport', x, y: feet - 7 };
}

/** Two rows: a floor this many tiles long, and the player on it. */
export function floor(tiles: number): string[] {
  return ['.P', '#'.repeat(tiles)];
}
