import { NO_SLOT } from '../core/handle.ts';
import { clamp } from '../core/math.ts';
import { wordsOf } from '../core/names.ts';
import type { Arena } from './arena.ts';
import { Category, population } from './bodies/budgets.ts';
import { archetypeOf } from './content/archetype.ts';
import { Trigger } from './effects/triggers.ts';
import { bossSlot } from './encounter/director.ts';
import { encounterOf } from './encounter/epoch.ts';
import { heldAdaptation } from './progression/candidates.ts';
import { experienceFor } from './progression/levels.ts';
import { shipSlot } from './ship/ship.ts';
import { cooldownOf } from './ship/use-items.ts';
import { SECONDS_PER_STEP } from './time.ts';

/** What a player is told about the run. Shares are from 0 to 1. */
export interface ArenaStatus {
  seconds: number;
  health: number;
  mostHealth: number;
  shield: number;
  armour: number;
  level: number;
  levelShare: number;
  score: number;
  multiplier: number;
  kills: number;
  enemies: number;
  /** 1 when it is ready. */
  dashShare: number;
  abilityShare: number;
  adaptation: string | undefined;
  epoch: number;
  encounter: string;
  /** How much of the time until the boss has passed. */
  epochShare: number;
  boss: { id: string; healthShare: number; phase: number } | undefined;
}

function readiness(arena: Arena, trigger: number): number {
  const entry = arena.loadout.clocked.find(({ effect }) => effect.trigger === trigger);
  if (!entry) return 0;
  return clamp(1 - (entry.held.readyAt[entry.effect.clock] - arena.clock.now) / cooldownOf(arena, entry), 0, 1);
}

function bossStatus(arena: Arena): ArenaStatus['boss'] {
  const { health, attacker } = arena;
  const slot = bossSlot(arena);
  if (slot === NO_SLOT) return undefined;
  const healthShare = health.current[slot] / health.most[slot];
  return { id: archetypeOf(arena, slot).id, healthShare, phase: attacker.phase[slot] };
}

export function statusOf(arena: Arena): ArenaStatus {
  const { run, progress, director, clock, health, armour } = arena;
  const ship = shipSlot(arena);
  const isAlive = ship !== NO_SLOT;
  const encounter = encounterOf(arena);
  return {
    seconds: clock.now * SECONDS_PER_STEP,
    health: isAlive ? health.current[ship] : 0,
    mostHealth: isAlive ? health.most[ship] : 1,
    shield: isAlive ? arena.shield.charge[ship] : 0,
    armour: isAlive && armour.members.has(ship) ? armour.plating[ship] : 0,
    level: progress.level,
    levelShare: progress.experience / experienceFor(progress.level, arena.book.tuning),
    score: run.score,
    multiplier: Math.floor(run.multiplier),
    kills: run.kills,
    enemies: population(arena, Category.enemy),
    dashShare: readiness(arena, Trigger.movement),
    abilityShare: readiness(arena, Trigger.ability),
    adaptation: heldAdaptation(arena),
    epoch: director.epoch,
    encounter: encounter.id,
    epochShare: Math.min(1, ((clock.now - director.beganAt) * SECONDS_PER_STEP) / encounter.seconds),
    boss: bossStatus(arena),
  };
}

/** How many entities each category has, and may have. */
export function budgetUse(arena: Arena): { category: string; count: number; limit: number }[] {
  const { limits } = arena.budgets;
  return wordsOf(Category).map((category, at) => ({ category, count: population(arena, at), limit: limits[at] }));
}
