import { component, integer } from '../../core/component.ts';
import { Heading } from '../bodies/body.ts';

/** Works through its definition's attacks in turn. A boss's `phase` counts from 1 and selects among them. */
export const Attacker = component('attacker', { next: integer(), readyAt: integer(), phase: integer(1) }, [Heading]);

/** A telegraph. It follows the target until `locksAt`, and releases the attack at `endsAt`, along the heading. */
export const Windup = component('windup', {
  /** Which of the definition's attacks this is. */
  attack: integer(),
  beganAt: integer(),
  locksAt: integer(),
  endsAt: integer(),
  /** The spot that the attack is meant for. */
  markX: 0,
  markY: 0,
});
