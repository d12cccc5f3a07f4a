import type { Arena } from './arena.ts';
import { Category } from './bodies/budgets.ts';
import { EventType } from './event-types.ts';
import { statusOf } from './status.ts';
import { SECONDS_PER_STEP, stepsIn } from './time.ts';

/** The story of a run, gathered from its events. It is plain data, and no rule reads it. */
export interface RunStatistics {
  /** Damage to enemies, by the id of the weapon, upgrade or adaptation behind it. */
  dealt: Record<string, number>;
  /** Damage to the ship's health, by its cause. */
  taken: Record<string, number>;
  /** Kills, by the id of the enemy. */
  kills: Record<string, number>;
  milestones: { seconds: number; type: string; id: string; amount: number }[];
  samples: { seconds: number; health: number; level: number; enemies: number; kills: number }[];
}

export const emptyStatistics = (): RunStatistics => ({ dealt: {}, taken: {}, kills: {}, milestones: [], samples: [] });

const SAMPLE_STEPS = stepsIn(5);
const MILESTONES = [EventType.gained, EventType.epochBegan, EventType.epochCleared, EventType.warned];

function add(totals: Record<string, number>, id: string, amount: number): void {
  totals[id] = (totals[id] ?? 0) + amount;
}

/** Call it after each step. */
export function gatherStatistics(statistics: RunStatistics, arena: Arena): void {
  const { events, clock, book } = arena;
  const { words } = book.names;
  const seconds = clock.now * SECONDS_PER_STEP;
  for (let i = 0; i < events.count; i++) {
    const { type, detail, amount, objectDefinition } = events.items[i];
    if (type === EventType.damaged || type === EventType.killed) {
      const { category, id } = book.archetypes[objectDefinition];
      if (category === Category.ship) add(statistics.taken, words[detail], amount);
      else if (category !== Category.enemy) continue;
      else if (type === EventType.killed) add(statistics.kills, id, 1);
      else add(statistics.dealt, words[detail], amount);
    } else if (MILESTONES.includes(type)) {
      statistics.milestones.push({ seconds, type: events.types[type], id: words[detail], amount });
    }
  }
  if (clock.now % SAMPLE_STEPS === 0 && statistics.samples.at(-1)?.seconds !== seconds) {
    const { health, level, enemies, kills } = statusOf(arena);
    statistics.samples.push({ seconds, health, level, enemies, kills });
  }
}
