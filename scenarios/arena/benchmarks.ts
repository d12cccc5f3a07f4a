import { defineBenchmark, type Peer } from 'bullet-heaven/lab';
import type { ArenaRun, ArenaSetup } from '../../engine/arena/index.ts';
import type { StepInput } from '../../engine/index.ts';
import { BULLETS, beaconLattice, CHASERS } from './peers/lattice.ts';

export function swarmSetup({ bodies }: { bodies: number }): ArenaSetup {
  const { beacons, extent } = beaconLattice(bodies);
  // A budget counts the dying until the step's end, so each needs room for their replacements too.
  const budgets = {
    structure: beacons.length,
    enemy: Math.ceil(beacons.length * CHASERS * 1.05),
    projectile: beacons.length * BULLETS * 2,
  };
  const spawn = Object.fromEntries(beacons.map((at, index) => [`beacon${index}`, { id: 'structure:beacon', at }]));
  return { mode: 'sandbox', ship: null, size: [extent, extent], budgets, spawn };
}

const peer =
  (finder: 'kdbush' | 'bareGrid') =>
  async ({ bodies }: { bodies: number }): Promise<Peer> => {
    const [{ plainSwarm }, finders] = await Promise.all([import('./peers/swarm.ts'), import('./peers/finders.ts')]);
    return plainSwarm(bodies, finders[finder]);
  };

/** Every enemy but the mote. */
export const LEADERS =
  'dart sniper splitter bulwark mirror warden carapace echo hive lancer miner leech singularity blinker mason'.split(
    ' ',
  );

/** The end of the last epoch, with a full build whose effects set each other off, and every kind of enemy. */
export const LATE_PLAY: ArenaSetup = {
  epoch: 3,
  startSeconds: 195,
  level: 60,
  invulnerable: true,
  grant: {
    'weapon:pulse': 5,
    'weapon:seeker': 5,
    'weapon:arc': 4,
    'weapon:orbit': 5,
    'adaptation:splitter/fission': 3,
    'upgrade:janus/fracture': 3,
    'upgrade:janus/twin_gates': 1,
    'upgrade:jupiter/spark': 3,
    'upgrade:vulcan/ember': 2,
    'upgrade:vulcan/combustion': 1,
    'upgrade:neptune/whirlpool': 2,
    'upgrade:diana/hound': 3,
  },
  spawn: {
    crowd: { id: 'enemy:mote', count: 1500, at: [30, 0], within: 28 },
    spiral: { id: 'environment:gravity_spiral', at: [-12, 4] },
    ...Object.fromEntries(
      LEADERS.map((name, index) => [
        name,
        { id: `enemy:${name}`, count: 2, within: 2, toughness: 200, at: [4 * index - 28, index % 2 ? 14 : -14] },
      ]),
    ),
  },
};

export default [
  defineBenchmark<ArenaRun, StepInput, ArenaSetup>({
    id: 'swarm',
    notes: 'Chasers crowd round beacons while bullets fly in and kill them, through the whole schedule.',
    bodies: 2000,
    setup: swarmSetup,
    warmUpSteps: 360,
    steps: 360,
    peers: { kdbush: peer('kdbush'), floor: peer('bareGrid') },
  }),
  defineBenchmark<ArenaRun, StepInput, ArenaSetup>({
    id: 'worst-case',
    notes: 'Bot play late in the last epoch: every kind of enemy, shots, drops, forces and copies.',
    setup: LATE_PLAY,
    bot: { skill: 1 },
    warmUpSteps: 1200,
    steps: 1200,
  }),
];
