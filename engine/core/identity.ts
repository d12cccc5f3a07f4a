import { component, contentId, entity, integer } from './component.ts';

/** What an entity is and where it came from. Every entity has one. */
export const Origin = component('origin', {
  handle: entity(),
  definition: contentId(),
  owner: entity(),
  /** The weapon, upgrade or enemy to credit for what this entity does. */
  cause: contentId(),
  /** Random bits, fixed at birth, from which the entity's own variation derives. */
  lineage: integer(),
  /** How many copies or splits lie between this entity and an original. */
  generation: integer(),
  /** The world's clock when it was made. */
  bornAt: integer(),
});

/** Where an entity is. The client draws it between `previous` and now, so a teleport sets both. Every entity has one. */
export const Transform = component('transform', { x: 0, y: 0, previousX: 0, previousY: 0 });
