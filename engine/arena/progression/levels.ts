import { NO_SLOT } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { Category, population } from '../bodies/budgets.ts';
import type { Tuning } from '../content/tuning.ts';
import { EventType } from '../event-types.ts';
import { shipSlot } from '../ship/ship.ts';

export class ProgressRecord {
  level = 1;
  /** Towards the next level. */
  experience = 0;
  /** The worth of shards that a full budget took off the floor or refused. It joins the next shard to drop. */
  looseShards = 0;
  /** When an ability core last dropped. */
  coreDroppedAt = 0;
}

/** The experience that takes a ship from one level to the next. */
export function experienceFor(level: number, { levelCurve }: Tuning): number {
  return Math.round(levelCurve[0] + level * (levelCurve[1] + level * (levelCurve[2] + level * levelCurve[3])));
}

export function gainLevels(arena: Arena): void {
  const { progress, book } = arena;
  while (progress.experience >= experienceFor(progress.level, book.tuning)) {
    progress.experience -= experienceFor(progress.level++, book.tuning);
    arena.events.emit(EventType.levelled, shipSlot(arena)).amount = progress.level;
    arena.world.flow.earn('upgrade');
  }
}

/** Keeps the score, and ends the run if the ship has died. */
export function keepScore(arena: Arena): void {
  const { events, run, book } = arena;
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  for (let i = 0; i < events.count; i++) {
    const { type, objectSlot, objectDefinition, detail } = events.items[i];
    if (type === EventType.damaged && objectSlot === ship) run.multiplier = Math.max(1, run.multiplier / 2);
    if (type !== EventType.killed) continue;
    if (objectSlot === ship) {
      run.killedBy = book.names.words[detail];
      arena.world.flow.die();
    } else if (book.archetypes[objectDefinition].category === Category.enemy) {
      run.kills++;
      run.score += book.archetypes[objectDefinition].score * Math.floor(run.multiplier);
    }
  }
}

export function countCrowd(arena: Arena): void {
  arena.run.peakEnemies = Math.max(arena.run.peakEnemies, population(arena, Category.enemy));
}
