import type { ArenaSetup } from '../../../engine/arena/index.ts';
import type { Json } from '../../../engine/core/game.ts';
import { seedFrom } from '../../../engine/core/random.ts';
import type { ReplayHeader } from '../../../engine/replay/index.ts';
import type { Settings } from '../../storage/settings.ts';

export const MODES = ['standard', 'endless', 'daily'] as const;
const DAY_MS = 86_400_000;

/** Everyone who plays on one day, by Greenwich, gets the same seed. */
export const dailySeed = (time = Date.now()): number => seedFrom(new Date(time).toISOString().slice(0, 10));

/** Yesterday's counts too, since a run may cross midnight. */
export const isDaily = (seed: number): boolean => seed === dailySeed() || seed === dailySeed(Date.now() - DAY_MS);

/** Runs compete for a personal best within one of these. */
export const categoryOf = (ship: string, mode: string, difficulty: string): string =>
  [ship, mode, difficulty].join(' ');

export const withAssists = (setup: ArenaSetup, { damageTaken }: Settings): Json => ({ ...setup, damageTaken }) as Json;

/** Another run like a recorded one: with today's assists, and on a new seed unless it was the daily. */
export function setupForRerun({ setup, seed }: ReplayHeader, settings: Settings): [setup: Json, seed?: number] {
  return [withAssists((setup ?? {}) as ArenaSetup, settings), isDaily(seed) ? seed : undefined];
}
