import type { Look } from '../../content/look.ts';
import type { Slot } from '../../core/handle.ts';
import type { Name } from '../../core/names.ts';
import type { Part } from '../../core/template.ts';
import type { Polygon } from '../../space/geometry.ts';
import type { Arena } from '../arena.ts';
import type { CompiledAttack } from '../combat/attack.ts';
import type { Hit } from '../combat/hit.ts';
import type { Effect } from '../effects/effect.ts';
import type { Reactions } from '../effects/reactions.ts';
import type { Loot } from '../progression/loot.ts';
import type { Start } from './behaviour.ts';

/** The kinds of definition that an effect may spawn. A drone is a body for scenarios and benchmarks. */
export const SPAWNED_KINDS = ['enemy', 'drone', 'projectile', 'familiar', 'structure', 'zone', 'drop'] as const;
export const ENTITY_KINDS = [...SPAWNED_KINDS, 'ship', 'boss', 'environment', 'warning'] as const;

/** An entity's definition, compiled: what every entity made from it shares. */
export interface Archetype {
  readonly id: string;
  readonly name: Name;
  readonly category: number;
  readonly look: Look | undefined;
  readonly parts: readonly Part[];
  readonly starts: readonly Start[];
  /** Its side, unless it takes that of whatever makes it. */
  readonly faction: number | undefined;
  readonly essential: boolean;
  readonly isBoss: boolean;
  readonly copyable: boolean;
  readonly followsOwner: boolean;
  readonly startsNearShip: boolean;
  readonly radius: number;
  readonly inertia: number;
  readonly health: number;
  readonly hull: Polygon;
  readonly launchSpeed: number;
  readonly lifetimeSteps: number;
  readonly warningSteps: number;
  readonly dangerRadius: number;
  readonly hit: Hit;
  /** A bit for each status that does not take. */
  readonly immunities: number;
  /** The share of each type of damage that it takes. */
  readonly damageTaken: Float64Array;
  readonly attacks: readonly CompiledAttack[];
  /** The shares of its health at which its later phases begin. */
  readonly phaseAt: readonly number[];
  readonly timed: readonly Effect[];
  readonly reactions: Reactions<Effect>;
  readonly cost: number;
  readonly score: number;
  readonly loot: Loot | undefined;
  readonly copyLoot: Loot | undefined;
  readonly adaptation: Name;
}

export function archetypeOf({ book, origin }: Arena, slot: Slot): Archetype {
  return book.archetypes[origin.definition[slot]];
}
