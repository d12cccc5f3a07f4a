import {
  above,
  always,
  atEnd,
  atLeast,
  below,
  equals,
  eventually,
  inOrder,
  near,
  never,
  times,
} from 'bullet-heaven/lab';
import { appears, chainOf, charges, damages, deals, does, suffers, volley } from './happenings.ts';
import { at, dummies, dummy, FIRE, gunner, RIGHT, scene, tap } from './scene.ts';

export default [
  scene({
    id: 'adaptation:mote/swarm',
    seconds: 3,
    spawn: { target: dummy(-7, 4) },
    input: tap('ability', [0]),
    expect: ({ target }) => [
      eventually(volley(10, 'projectile:tame_mote')),
      eventually(times(8, deals('adaptation:mote/swarm', target, 18))),
    ],
  }),
  scene({
    id: 'adaptation:dart/vector_charge',
    seconds: 1,
    spawn: { target: dummy(8), mote: at('enemy:mote', 4) },
    input: tap('ability', [0]),
    expect: ({ player, target }) => [
      inOrder(charges(player), deals('adaptation:dart/vector_charge', target, 70)),
      atEnd('it passed through', () => above(player.x, 10)),
      never(suffers(player, 'damaged')),
    ],
  }),
  scene({
    id: 'adaptation:sniper/rail_shot',
    seconds: 0.6,
    spawn: { first: dummy(5), wall: at('structure:wall', 12), last: dummy(30) },
    input: tap('ability', [0]),
    expect: ({ first, wall, last }) => [
      inOrder(
        deals('adaptation:sniper/rail_shot', first, 160),
        deals('adaptation:sniper/rail_shot', wall),
        deals('adaptation:sniper/rail_shot', last, 160),
      ),
    ],
  }),
  scene({
    id: 'adaptation:splitter/fission',
    seconds: 0.5,
    input: tap('ability', [0.3], FIRE),
    expect: ({ world }) => [
      eventually(volley(6, 'projectile:pulse')),
      atEnd('the halves fly off to each side', () =>
        [1, -1].every((side) => world.all('projectile:pulse').some((it) => it.vy * side > 5)),
      ),
    ],
  }),
  scene({
    id: 'adaptation:bulwark/aegis',
    seconds: 2.9,
    spawn: { ahead: gunner(4), behind: gunner(-10) },
    input: tap('ability', [0]),
    expect: ({ player }) => [
      eventually(suffers(player, 'blocked')),
      never(damages('projectile:orb', player), { withinSeconds: 2 }),
      eventually(damages('projectile:orb', player), { afterSeconds: 2 }),
    ],
  }),
  scene({
    id: 'adaptation:mirror/reflect',
    seconds: 2,
    spawn: { gun: gunner(6), close: dummy(0, 2) },
    input: tap('ability', [1.3]),
    expect: ({ player, gun, close }) => [
      inOrder(does('projectile:orb', 'reflected'), damages('projectile:orb', gun)),
      eventually('it throws off what is close', () => above(close.speed, 10)),
      never(suffers(player, 'damaged')),
    ],
  }),
  scene({
    id: 'adaptation:warden/ward',
    seconds: 2,
    spawn: { gun: gunner(4) },
    input: tap('ability', [0]),
    expect: ({ player }) => [
      inOrder(suffers(player, 'shielded'), suffers(player, 'absorbed')),
      atEnd('the shield took the orb', () => equals(player.shield, 15)),
      never(suffers(player, 'damaged')),
    ],
  }),
  scene({
    id: 'adaptation:carapace/plating',
    seconds: 3,
    spawn: { gun: gunner(4) },
    input: tap('ability', [0]),
    expect: ({ player }) => [
      inOrder(suffers(player, 'plated'), suffers(player, 'armourBroken'), damages('projectile:orb', player, 6)),
    ],
  }),
  scene({
    id: 'adaptation:echo/double',
    seconds: 7,
    spawn: { crowd: dummies(20, 9) },
    input: (seconds) => ({ ability: seconds < 0.1, fire: seconds > 1 }),
    expect: ({ world }) => [
      eventually(deals('adaptation:echo/double', 'drone:dummy', 10)),
      never(appears('projectile:pulse'), { withinSeconds: 1 }),
      eventually(volley(2, 'projectile:pulse')),
      atEnd('the double has gone', () => equals(world.count('familiar:double'), 0)),
    ],
  }),
  scene({
    id: 'adaptation:hive/sentry',
    seconds: 2,
    spawn: { target: dummy(0, 7) },
    input: tap('ability', [0], RIGHT),
    expect: ({ player, world, target }) => [
      eventually(times(4, deals('adaptation:hive/sentry', target, 10))),
      atEnd('it stays where it was left', () =>
        world.all('structure:sentry').some((it) => it.has('anchor') && Math.abs(it.x) < 0.1 && player.x > 10),
      ),
    ],
  }),
  scene({
    id: 'adaptation:lancer/sweep',
    seconds: 2.5,
    spawn: { north: dummy(0, 6), west: dummy(-6), south: dummy(0, -6) },
    input: tap('ability', [0]),
    expect: ({ north, west, south }) => [
      inOrder(
        deals('adaptation:lancer/sweep', north, 40),
        deals('adaptation:lancer/sweep', west, 40),
        deals('adaptation:lancer/sweep', south, 40),
      ),
    ],
  }),
  scene({
    id: 'adaptation:miner/mine_trail',
    seconds: 3.5,
    spawn: { target: dummy(12, 1.3) },
    input: tap('ability', [0], RIGHT),
    expect: ({ player, world, target }) => [
      atEnd('mines lie along the way', () =>
        atLeast(world.all('zone:mine').filter((it) => it.x > 3 && it.x < player.x).length, 6),
      ),
      eventually(deals('adaptation:miner/mine_trail', target, 28)),
    ],
  }),
  scene({
    id: 'adaptation:leech/siphon',
    seconds: 0.2,
    setup: { health: 0.5 },
    spawn: { crowd: dummies(8, 5) },
    input: tap('ability', [0]),
    expect: ({ player }) => [
      eventually(chainOf(5, 'adaptation:leech/siphon')),
      eventually(deals('adaptation:leech/siphon', 'drone:dummy', 30)),
      atEnd('the ship is mended', () => equals(player.health, 57)),
    ],
  }),
  scene({
    id: 'adaptation:singularity/gravity_well',
    seconds: 3,
    spawn: { target: dummy(7, 7) },
    input: tap('ability', [0]),
    expect: ({ player, target }) => [
      eventually('it gathers them', () => below(target.distanceTo({ x: 7, y: 0 }), 2)),
      eventually(deals('adaptation:singularity/gravity_well', target, 70)),
      always('the ship is spared', () => equals(player.moved, 0)),
    ],
  }),
  scene({
    id: 'adaptation:blinker/blink',
    seconds: 0.3,
    spawn: { target: dummy(11) },
    input: tap('ability', [0]),
    expect: ({ player, target }) => [
      inOrder(does(player, 'teleported'), deals('adaptation:blinker/blink', target, 35)),
      atEnd('it jumped along its aim', () => near(player.x, 9, 0.01)),
    ],
  }),
  scene({
    id: 'adaptation:mason/barricade',
    seconds: 4,
    spawn: { gun: gunner(9), mote: at('enemy:mote', 6, 0.2) },
    input: tap('ability', [0]),
    expect: ({ player, mote }) => [
      eventually(damages('projectile:orb', 'structure:wall')),
      never(suffers(player, 'damaged')),
      always('a mote is held back', () => above(mote.x, 3.9), { withinSeconds: 2.5 }),
    ],
  }),
];
