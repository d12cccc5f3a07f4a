import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { NO_NAME } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { facing } from '../bodies/body.ts';
import type { Held } from '../ship/build.ts';

/** One firing of an effect or an attack: who does it, where, and with what authority. */
export class Cast {
  source: Slot = NO_SLOT;
  /** The other party: what was hit, what did the hitting, or an attack's target. */
  other: Slot = NO_SLOT;
  /** What acted in the event behind the cast. For an item it may be a shot or a familiar, and not the ship. */
  agent: Slot = NO_SLOT;
  x = 0;
  y = 0;
  directionX = 1;
  directionY = 0;
  faction = 0;
  power = 1;
  cause = NO_NAME;
  /** The item whose effect this is, if any. */
  held: Held | undefined = undefined;
  spawnsLeft = 0;
  /** Whether what it makes was warned of, and so must not be lost to a budget. */
  essential = false;
}

/** Starts a cast where an entity stands. Casts never nest, so a world has just one. */
export function castFrom(arena: Arena, source: Slot): Cast {
  const { cast, transform, actor } = arena;
  const way = facing(arena, source);
  cast.source = cast.agent = source;
  cast.other = NO_SLOT;
  cast.x = transform.x[source];
  cast.y = transform.y[source];
  cast.directionX = way.x;
  cast.directionY = way.y;
  cast.faction = actor.faction[source];
  cast.power = actor.power[source];
  cast.cause = arena.origin.cause[source];
  cast.held = undefined;
  cast.essential = false;
  return cast;
}
