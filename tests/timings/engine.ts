import { median } from '../../lab/bench/statistics.ts';
import { figure } from '../../lab/results/words.ts';
import { LATE_PLAY, swarmSetup } from '../../scenarios/arena/benchmarks.ts';
import extremes from '../../scenarios/arena/extremes.ts';
import { kdbush } from '../../scenarios/arena/peers/finders.ts';
import { plainSwarm } from '../../scenarios/arena/peers/swarm.ts';
import { arenaGame } from '../arena.ts';
import { inTurns, timeMs } from './clock.ts';

function warmed(setup, steps) {
  const run = arenaGame.create({ seed: 1, setup });
  const player = setup.ship === null ? () => arenaGame.idleInput : arenaGame.bot(run, { seed: 1, skill: 1 });
  for (let step = 0; step < steps; step++) run.step(player());
  return { run, player };
}

/** The swarm and its fastest peer over steps 361 to 720, for two worlds of each size. */
export function timeSwarm() {
  for (const bodies of [2000, 2000, 20_000, 20_000]) {
    const { run } = warmed(swarmSetup({ bodies }), 360);
    const peer = plainSwarm(bodies, kdbush);
    for (let step = 0; step < 360; step++) peer.step();
    const [ours, theirs] = inTurns([() => run.step(arenaGame.idleInput), peer.step], { turns: 18, each: 20 });
    console.log(`${bodies} bodies: ${figure(ours)} ms a step, KDBush ${figure(theirs)} ms: ${figure(theirs / ours)}x`);
  }
}

export function timeChecksums() {
  const worlds = [
    ['swarm at 2,000', swarmSetup({ bodies: 2000 }), 360],
    ['swarm at 20,000', swarmSetup({ bodies: 20_000 }), 360],
    ['worst-case', LATE_PLAY, 1200],
  ].map(([name, setup, steps]) => ({ name, ...warmed(setup, steps), stepMs: [], checksumMs: [], entityNs: [] }));
  for (let turn = 0; turn < 18; turn++) {
    for (const { run, player, stepMs, checksumMs, entityNs } of worlds) {
      for (let step = 0; step < 20; step++) {
        const input = player();
        stepMs.push(timeMs(() => run.step(input)));
        checksumMs.push(timeMs(() => run.checksum()));
        entityNs.push((1e6 * stepMs.at(-1)) / run.world.store.origin.members.size);
      }
    }
  }
  for (const { name, stepMs, checksumMs, entityNs } of worlds) {
    const checked = figure(1 + median(checksumMs) / median(stepMs));
    console.log(`${name}: ${figure(median(entityNs))} ns for each entity; ${checked}x with a checksum at every step`);
  }
}

function meanStepMs({ setup, input = arenaGame.idleInput, warmUpSteps = 0, steps }, bodies) {
  const run = arenaGame.create({ seed: 1, setup: setup({ bodies }) });
  const play = (count) => {
    for (let step = 0; step < count; step++) run.step(typeof input === 'function' ? input(run) : input);
  };
  play(warmUpSteps);
  return figure(timeMs(() => play(steps)) / steps);
}

export function timeExtremes() {
  for (const extreme of extremes) {
    const [, ...times] = [1000, 1000, 3000, 10_000].map((bodies) => meanStepMs(extreme, bodies));
    console.log(`${extreme.id}: ${times.join(', ')} ms a step at 1,000, 3,000 and 10,000 bodies`);
  }
}
