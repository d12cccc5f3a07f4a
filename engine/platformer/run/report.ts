import type { Level } from '../level/level.ts';
import type { Platformer } from '../platformer.ts';
import { STEPS_PER_SECOND } from '../time.ts';

export function coinsIn({ objects }: Level): number {
  let coins = 0;
  for (let i = 0; i < objects.length; i++) if (objects[i].type === 'Coin') coins++;
  return coins;
}

export type PlatformerReport = {
  /** How many levels were finished. */
  levels: number;
  seconds: number;
  coins: number;
  /** The coins in all of the run's levels. */
  totalCoins: number;
  everyCoin: boolean;
  deaths: number;
};

export function reportOf({ progress, courses }: Platformer): PlatformerReport {
  const coins = progress.bankedCoins + progress.levelCoins;
  const totalCoins = courses.reduce((sum, { level }) => sum + coinsIn(level), 0);
  return {
    levels: progress.splits.length,
    seconds: Math.round((progress.steps / STEPS_PER_SECOND) * 100) / 100,
    coins,
    totalCoins,
    everyCoin: coins >= totalCoins,
    deaths: progress.deaths,
  };
}
