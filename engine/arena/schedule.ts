import type { Phase } from '../core/schedule.ts';
import type { Arena } from './arena.ts';
import { carryAttached } from './bodies/attach.ts';
import { rebuildIndex } from './bodies/collider.ts';
import { separateBodies } from './bodies/contacts.ts';
import { expireLifetimes } from './bodies/lifetime.ts';
import { integrate } from './bodies/motion.ts';
import { commitRemovals, commitSpawns } from './bodies/spawns.ts';
import { dealBurns, expireStatuses } from './combat/affliction.ts';
import { advanceWindups, beginAttacks } from './combat/attack.ts';
import { pulseAuras } from './combat/aura.ts';
import { sweepBeams } from './combat/beam.ts';
import { resolveHits } from './combat/damage.ts';
import { lowerGuards, rechargeShields } from './combat/defences.ts';
import { biteHosts } from './combat/latch.ts';
import { sweepShots } from './combat/shot.ts';
import { runCommand } from './commands.ts';
import { triggerEffects } from './effects/react.ts';
import { fireTimers } from './effects/timers.ts';
import { landArrivals } from './encounter/arrival.ts';
import { advancePhases, direct } from './encounter/director.ts';
import { clearEpoch } from './encounter/epoch.ts';
import { applyFields } from './environment/field.ts';
import { advanceFronts, forgetFronts } from './environment/front.ts';
import { countCrowd, gainLevels, keepScore } from './progression/levels.ts';
import { dropLoot } from './progression/loot.ts';
import { prepareOffers, takeChoice } from './progression/offers.ts';
import { collectPickups, drawPickups } from './progression/pickup.ts';
import { fitShip, regenerate, sumStats } from './ship/build.ts';
import { readControls, steerShip } from './ship/ship.ts';
import { useItems } from './ship/use-items.ts';
import { driveCharges } from './steering/charge.ts';
import { faceTargets } from './steering/face.ts';
import { chooseQuarry } from './steering/hunt.ts';
import { keepDistance } from './steering/kite.ts';
import { keepFormation } from './steering/orbit.ts';
import { seekTargets } from './steering/seek.ts';
import { weaveAcrossPath } from './steering/weave.ts';

/** One step of the arena. Contacts push on the next step's forces, and nothing is made or removed before `commit`. */
export const SCHEDULE: readonly Phase<Arena>[] = [
  { name: 'input', systems: { readControls, takeChoice, sumStats, fitShip }, duringChoice: true },
  { name: 'commands', systems: { runCommand, direct, advancePhases }, duringChoice: ['runCommand'] },
  {
    name: 'intent',
    systems: { steerShip, chooseQuarry, seekTargets, keepDistance, keepFormation, faceTargets, beginAttacks },
  },
  { name: 'actions', systems: { useItems, advanceWindups, fireTimers, dealBurns, biteHosts } },
  { name: 'forces', systems: { driveCharges, weaveAcrossPath, drawPickups, applyFields, advanceFronts } },
  { name: 'motion', systems: { integrate, carryAttached } },
  { name: 'index', systems: { rebuildIndex } },
  { name: 'contacts', systems: { separateBodies, sweepShots, sweepBeams, pulseAuras, collectPickups } },
  {
    name: 'damage',
    systems: { regenerate, rechargeShields, resolveHits, expireLifetimes, triggerEffects, expireStatuses, lowerGuards },
  },
  {
    name: 'progression',
    systems: { keepScore, dropLoot, gainLevels, clearEpoch, prepareOffers },
    duringChoice: ['prepareOffers'],
  },
  { name: 'queue', systems: { landArrivals, forgetFronts } },
  { name: 'commit', systems: { commitRemovals, commitSpawns }, duringChoice: true },
  { name: 'metrics', systems: { countCrowd } },
];
