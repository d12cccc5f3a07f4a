import { expect, test } from 'vitest';
import { Playtest } from '../../tests/arena.ts';
import { SCHEDULE } from './schedule.ts';

test('a step runs thirteen phases in this order', () => {
  expect(SCHEDULE.map(({ name, systems }) => `${name}: ${Object.keys(systems).join(' ')}`)).toEqual([
    'input: readControls takeChoice sumStats fitShip',
    'commands: runCommand direct advancePhases',
    'intent: steerShip chooseQuarry seekTargets keepDistance keepFormation faceTargets beginAttacks',
    'actions: useItems advanceWindups fireTimers dealBurns biteHosts',
    'forces: driveCharges weaveAcrossPath drawPickups applyFields advanceFronts',
    'motion: integrate carryAttached',
    'index: rebuildIndex',
    'contacts: separateBodies sweepShots sweepBeams pulseAuras collectPickups',
    'damage: regenerate rechargeShields resolveHits expireLifetimes triggerEffects expireStatuses lowerGuards',
    'progression: keepScore dropLoot gainLevels clearEpoch prepareOffers',
    'queue: landArrivals forgetFronts',
    'commit: commitRemovals commitSpawns',
    'metrics: countCrowd',
  ]);
});

test('entities come and go only in the commit phase', () => {
  const play = new Playtest({ spawn: { crowd: { id: 'enemy:mote', count: 30, within: 3, at: [7, 0] } } });
  const { totals } = play.arena.store;
  const changers = new Set();
  let seen = totals.spawns + totals.removals;
  play.run.observeSystems((system) => {
    if (totals.spawns + totals.removals !== seen) changers.add(system);
    seen = totals.spawns + totals.removals;
  });
  play.seconds(2, { fire: true });
  expect([...changers].sort()).toEqual(['commitRemovals', 'commitSpawns']);
});

test('the ship answers on the next step, and is no faster along a diagonal', () => {
  const speeds = [{ moveX: 127 }, { moveX: 127, moveY: 127 }].map((input) => {
    const play = new Playtest();
    play.steps(1, input);
    expect(play.one('ship').transform.x).toBeGreaterThan(0);
    play.seconds(1, input);
    return Math.hypot(play.one('ship').body.vx, play.one('ship').body.vy);
  });
  expect(speeds[1]).toBeCloseTo(speeds[0], 9);
});

test('a dash that is pressed just before it is ready counts, and one pressed long before does not', () => {
  const dashesAfter = (seconds) => {
    const play = new Playtest();
    play.steps(1, { dash: true });
    play.seconds(seconds);
    play.steps(1, { dash: true });
    play.seconds(1);
    return play.events('dashed').length;
  };
  expect([dashesAfter(0.9), dashesAfter(0.5)]).toEqual([2, 1]);
});
