import { options } from '../core/names.ts';

/** Everything that can happen in the arena. Each reads as "subject did this to object", with `detail` and `amount`. */
export const EventType = options(
  'spawned', // subject; detail is its cause
  'ended', // subject expired or was spent
  'arrived', // subject is the mark, and detail what came
  'capped', // detail was not made, because its budget is full
  'dispersed', // subject was swept away at the end of an epoch
  'fired', // subject used the weapon in detail
  'dashed', // from the event's place
  'dashEnded',
  'usedAbility', // detail is the adaptation
  'triggered', // an effect of the upgrade or definition in detail fired
  'telegraphed', // subject began a warning that lasts amount seconds
  'locked', // subject's aim stopped following
  'attacked', // subject released what it warned of
  'charged',
  'chargeEnded',
  'teleported', // from the subject's place to the event's
  'latched',
  'burst', // an area of radius amount, at the event's place
  'arced', // a chain jumped from the subject's place to the object
  'evaded', // object evaded subject
  'blocked', // object blocked subject
  'reflected', // object turned subject back
  'absorbed', // object's shield or armour took amount from subject
  'shieldBroken',
  'armourBroken',
  'anchorBroken',
  'critical',
  'damaged', // subject took amount from object's health; detail is the cause
  'killed',
  'afflicted', // detail is the status
  'pushed',
  'healed',
  'shielded', // subject gave object a shield
  'plated', // subject gave object armour
  'copied', // subject made a copy of object
  'collected', // subject collected object
  'levelled', // amount is the new level
  'gained', // detail is the item, and amount its new rank
  'introduced', // detail is an enemy that the run has not shown before
  'warned', // detail is the environment or boss that is about to start
  'phaseBegan', // subject is a boss, and amount its phase
  'epochBegan', // detail is the encounter
  'epochCleared',
);
