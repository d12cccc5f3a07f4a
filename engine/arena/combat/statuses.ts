import { component, contentId, integer, oneOf } from '../../core/component.ts';
import { options, wordsOf } from '../../core/names.ts';
import { Faction } from './faction.ts';

/**
 * A status ends at the latest time that any of its applications gave.
 * - burn: `strength` is damage a second. Burns add up, to three times the newest.
 * - slow: `strength` is the share of speed lost. The strongest holds.
 * - stun: stops steering and attacks, and cancels a telegraph.
 * - mark: `strength` is the extra share of damage taken. The strongest holds.
 */
export const Status = options('burn', 'slow', 'stun', 'mark');

const fields = { endsAt: integer(), strength: 0, cause: contentId(), faction: oneOf(Faction) };

export const STATUSES = wordsOf(Status).map((name) => component(name, fields));
export const [Burn, Slow, Stun, Mark] = STATUSES;
