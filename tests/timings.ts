// `npm run time:engine`: ratios between things that the engine does, measured in turns in one process.
import { median } from '../lab/bench/statistics.ts';
import { figure } from '../lab/results/words.ts';
import { LATE_PLAY, swarmSetup } from '../scenarios/arena/benchmarks.ts';
import extremes from '../scenarios/arena/extremes.ts';
import { arenaGame } from './arena.ts';

function timeMs(work) {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

function warmed(name, setup, steps) {
  const run = arenaGame.create({ seed: 1, setup });
  const player = setup.ship === null ? () => arenaGame.idleInput : arenaGame.bot(run, { seed: 1, skill: 1 });
  for (let step = 0; step < steps; step++) run.step(player());
  return { name, run, player, stepMs: [], checksumMs: [], entityNs: [] };
}

const worlds = [
  warmed('swarm at 2,000', swarmSetup({ bodies: 2000 }), 360),
  warmed('swarm at 20,000', swarmSetup({ bodies: 20_000 }), 360),
  warmed('worst-case', LATE_PLAY, 1200),
];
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

function meanStepMs({ setup, input = arenaGame.idleInput, warmUpSteps = 0, steps }, bodies) {
  const run = arenaGame.create({ seed: 1, setup: setup({ bodies }) });
  const play = (count) => {
    for (let step = 0; step < count; step++) run.step(typeof input === 'function' ? input(run) : input);
  };
  play(warmUpSteps);
  return figure(timeMs(() => play(steps)) / steps);
}

for (const extreme of extremes) {
  const [, small, large] = [1000, 1000, 10_000].map((bodies) => meanStepMs(extreme, bodies));
  console.log(`${extreme.id}: ${small} ms a step at 1,000 bodies, ${large} ms at 10,000`);
}
