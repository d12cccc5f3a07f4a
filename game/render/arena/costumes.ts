import { type Arena, Category, Field, isAllied } from '../../../engine/arena/index.ts';
import type { ColourRole } from '../../../engine/content/look.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { TAU } from '../../../engine/core/math.ts';
import { wordsOf } from '../../../engine/core/names.ts';
import type { Atlas, Mark } from '../atlas.ts';
import type { LayerName } from '../scene.ts';

/** A definition's look, ready to draw. */
export interface Costume {
  mark: Mark;
  role: ColourRole;
  layer: LayerName;
  scale: number;
  radiansPerSecond: number;
}

const LAYER_OF: Record<keyof typeof Category, LayerName> = {
  ship: 'ship',
  enemy: 'enemies',
  structure: 'structures',
  familiar: 'familiars',
  projectile: 'shots',
  effect: 'fields',
  drop: 'pickups',
  warning: 'fields',
};
const ALLIED_ROLES: readonly ColourRole[] = ['player', 'friendly'];
/** Hostile fire is round and the player's is pointed, so a shot that changes sides changes shape. */
const HOSTILE_SHOT = 'shape:shot/orb';
const FRIENDLY_SHOT = 'shape:shot/bolt';

/** What each definition wears on each side. Whatever its look says, a thing's colour tells whose it is. */
export class Costumes {
  private readonly arena: Arena;
  private readonly allied: (Costume | undefined)[];
  private readonly others: (Costume | undefined)[];

  constructor(arena: Arena, atlas: Atlas) {
    this.arena = arena;
    const layers = wordsOf(Category);
    const dress = (isAlly: boolean): (Costume | undefined)[] =>
      arena.book.archetypes.map((archetype) => {
        if (!archetype?.look) return undefined;
        const { shape, colour, scale, spin } = archetype.look;
        const own: Costume = {
          mark: atlas.mark(shape),
          role: colour,
          layer: LAYER_OF[layers[archetype.category]],
          scale,
          radiansPerSecond: spin * TAU,
        };
        // The few that need watching are drawn over the many.
        if (colour === 'fodder') own.layer = 'crowd';
        const turncoat = isAlly !== ALLIED_ROLES.includes(colour) && archetype.category !== Category.drop;
        if (archetype.category === Category.projectile) {
          const layer = isAlly ? 'shots' : 'hostileShots';
          if (!turncoat) return { ...own, layer };
          return {
            layer,
            mark: atlas.mark(isAlly ? FRIENDLY_SHOT : HOSTILE_SHOT),
            role: isAlly ? 'friendly' : 'hostileShot',
            scale: 1.2,
            radiansPerSecond: 0,
          };
        }
        // A hostile mine or blast is as urgent as a shot.
        if (
          !isAlly &&
          archetype.category === Category.effect &&
          !archetype.parts.some(({ component }) => component === Field)
        )
          own.layer = 'hostileShots';
        return turncoat ? { ...own, role: isAlly ? 'friendly' : 'warning' } : own;
      });
    this.allied = dress(true);
    this.others = dress(false);
  }

  of(slot: Slot): Costume | undefined {
    const { actor, origin } = this.arena;
    return (isAllied(actor.faction[slot]) ? this.allied : this.others)[origin.definition[slot]];
  }

  /** For an entity that may be gone: what its definition wears when it is not on the player's side. */
  ofFoe(definition: number): Costume | undefined {
    return this.others[definition];
  }
}
