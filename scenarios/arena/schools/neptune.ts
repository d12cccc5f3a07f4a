import { above, always, atEnd, below, eventually, inOrder, near } from 'bullet-heaven/lab';
import { afflicts, damages, deals, suffers } from '../happenings.ts';
import { at, dummy, FIRE, gunner, scene } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:neptune/trident',
    seconds: 0.4,
    spawn: { target: dummy(6) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ target }) => [
      eventually('one bolt throws the target', () => above(target.speed, 9)),
      eventually(deals('weapon:pulse', target, 10.6)),
    ],
  }),
  scene({
    id: 'upgrade:neptune/undertow',
    seconds: 3.5,
    spawn: { walker: at('enemy:splitter', 12) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ walker }) => [
      always('it keeps 70% of its 2.6 m/s', () => near(walker.speed, 1.82, 0.05), {
        afterSeconds: 1,
        withinSeconds: 2,
      }),
      atEnd('and recovers', () => near(walker.speed, 2.6, 0.01)),
    ],
  }),
  scene({
    id: 'upgrade:neptune/ballast',
    seconds: 4.5,
    spawn: { gun: gunner(4), wind: at('environment:solar_wind', 0) },
    expect: ({ player }) => [
      eventually(damages('projectile:orb', player, 9)),
      atEnd('the wind moves it at half the usual 1.14 m/s', () => near(player.speed, 0.57, 0.03)),
    ],
  }),
  scene({
    id: 'upgrade:neptune/whirlpool',
    seconds: 2.4,
    spawn: { one: dummy(9, 2), other: dummy(9, -2) },
    expect: ({ one, other }) => [
      eventually('it draws them together', () => below(one.distanceTo(other), 2)),
      eventually(deals('upgrade:neptune/whirlpool', one, 6)),
      eventually(deals('upgrade:neptune/whirlpool', other, 6)),
    ],
  }),
  scene({
    id: 'upgrade:neptune/breaker',
    seconds: 2.2,
    spawn: { target: dummy(6), gun: gunner(-3) },
    expect: ({ player, target }) => [
      inOrder(suffers(player, 'damaged'), deals('upgrade:neptune/breaker', target, 16)),
      eventually('the wave throws it', () => above(target.speed, 20)),
    ],
  }),
  scene({
    id: 'upgrade:neptune/crushing_depths',
    seconds: 0.7,
    setup: { grant: { 'upgrade:neptune/undertow': 1 } },
    spawn: { target: dummy(6) },
    input: FIRE,
    expect: ({ target }) => [inOrder(afflicts('slow', target), deals('upgrade:neptune/crushing_depths', target, 8))],
  }),
  scene({
    id: 'upgrade:neptune/spring_tide',
    seconds: 1.5,
    spawn: { shard: at('drop:shard', 13), far: at('drop:shard', -20) },
    expect: ({ world, shard, far }) => [
      eventually(suffers(shard, 'collected')),
      atEnd('it was worth 8% more', () => near(world.experience, 1.08, 0.001)),
      always('a shard out of range stays', () => far.isAlive),
    ],
  }),
  scene({
    id: 'upgrade:neptune/tsunami',
    seconds: 1.2,
    spawn: { behind: dummy(-5), aside: dummy(4, 30) },
    expect: ({ behind, aside }) => [
      inOrder(deals('upgrade:neptune/tsunami', behind, 60), deals('upgrade:neptune/tsunami', aside, 60)),
      eventually(afflicts('slow', aside)),
      eventually('it carries them along the aim', () => above(aside.vx, 15)),
    ],
  }),
];
