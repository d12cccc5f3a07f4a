import { options } from '../core/names.ts';

/** What can happen in a step. Each is also a cue for sound and particles. The player is the subject unless noted. */
export const PlatformerEvent = options(
  /** A level began, or began again after a death. `detail` is its id, unless it came with the setup. */
  'levelStarted',
  'jumped',
  /** `amount` is the speed of the fall, in pixels a second. */
  'landed',
  /** The player's head met a ceiling. */
  'bumped',
  /** `object` is the coin. */
  'collected',
  /** `object` is the enemy. */
  'stomped',
  /** `subject` is an enemy that met a wall or a ledge. */
  'turned',
  /** `object` is the enemy or the hazard. A fall has none. */
  'died',
  /** `object` is the goal. */
  'goalReached',
);
