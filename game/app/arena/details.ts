import * as z from 'zod';
import { type Arena, emptyStatistics, type RunStatistics, statusOf } from '../../../engine/arena/index.ts';

const totals = z.record(z.string(), z.number());

/** The arena's part of a run's report. It names content by id, so that it can be shown under any later rules. */
export const arenaDetails = z.object({
  build: z.array(z.object({ id: z.string(), rank: z.number() })),
  dealt: totals,
  taken: totals,
  timeline: z.array(z.tuple([z.number(), z.number(), z.number()])).describe('Seconds, health and enemies alive.'),
  milestones: z.array(z.object({ seconds: z.number(), id: z.string() })),
});
export type ArenaDetails = z.output<typeof arenaDetails>;

const number = z.number();
const storedStatistics = z
  .object({
    dealt: totals,
    taken: totals,
    kills: totals,
    milestones: z.array(z.object({ seconds: number, type: z.string(), id: z.string(), amount: number })),
    samples: z.array(z.object({ seconds: number, health: number, level: number, enemies: number, kills: number })),
  })
  .partial();

/** A story that cannot be read starts again. It must never cost the run that it tells of. */
export const statisticsFrom = (stored: unknown): RunStatistics => ({
  ...emptyStatistics(),
  ...storedStatistics.safeParse(stored).data,
});

const MOST_SAMPLES = 90;

const rounded = (amounts: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(amounts).map(([id, amount]) => [id, Math.round(amount)]));

export function detailsOf(arena: Arena, { dealt, taken, samples, milestones }: RunStatistics): ArenaDetails {
  const stride = Math.ceil(samples.length / MOST_SAMPLES);
  const kept = [...samples.filter((_, index) => index % stride === 0), statusOf(arena)];
  return {
    build: arena.build.items.map(({ id, rank }) => ({ id, rank })),
    dealt: rounded(dealt),
    taken: rounded(taken),
    timeline: kept.map(({ seconds, health, enemies }) => [
      Math.floor(seconds),
      Math.max(0, Math.round(health)),
      enemies,
    ]),
    milestones: milestones
      .filter(({ id }) => id.startsWith('boss:'))
      .map(({ seconds, id }) => ({ seconds: Math.floor(seconds), id })),
  };
}
