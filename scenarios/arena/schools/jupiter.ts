import { atEnd, eventually, inOrder, never, times } from 'bullet-heaven/lab';
import {
  afflicts,
  atOnce,
  chainOf,
  charges,
  damages,
  deals,
  does,
  pulseFires,
  suffers,
  telegraphs,
} from '../happenings.ts';
import { at, dummies, dummy, FIRE, scene } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:jupiter/spark',
    seconds: 0.4,
    spawn: { target: dummy(6), second: dummy(6, 4), third: dummy(6, 8) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ target, second, third }) => [
      inOrder(
        deals('weapon:pulse', target),
        deals('upgrade:jupiter/spark', second, 9),
        deals('upgrade:jupiter/spark', third, 9),
      ),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/thunderclap',
    seconds: 2,
    spawn: { dart: at('enemy:dart', 3), far: dummy(-6) },
    expect: ({ dart, far }) => [
      inOrder(telegraphs(dart, { atLeastSeconds: 0.7 }), afflicts('stun', dart)),
      never(charges(dart), { withinSeconds: 1.5 }),
      never(suffers(far, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/bolt_from_the_blue',
    seconds: 0.3,
    spawn: { nearer: dummy(3), mighty: dummy(-12, 0, { toughness: 2 }) },
    expect: ({ nearer, mighty }) => [
      eventually(deals('upgrade:jupiter/bolt_from_the_blue', mighty, 55)),
      eventually(afflicts('stun', mighty)),
      never(suffers(nearer, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/conductor',
    seconds: 0.6,
    setup: { grant: { 'upgrade:jupiter/thunderclap': 1 } },
    spawn: { target: dummy(3), second: dummy(7, 3), third: dummy(11, 5) },
    input: FIRE,
    expect: ({ target, third }) => [
      inOrder(afflicts('stun', target), chainOf(2, 'upgrade:jupiter/conductor')),
      eventually(deals('upgrade:jupiter/conductor', third, 14)),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/static_charge',
    seconds: 1,
    spawn: { target: dummy(6), shard: at('drop:shard', -3) },
    expect: ({ player, target }) => [
      inOrder(does(player, 'collected'), deals('upgrade:jupiter/static_charge', target, 12)),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/eagle',
    seconds: 2,
    input: FIRE,
    expect: ({ world }) => [
      eventually(times(16, pulseFires())),
      eventually('bolts fly 12% faster', () => world.all('projectile:pulse').some((it) => it.speed > 40)),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/storm_cloud',
    seconds: 3,
    spawn: { target: dummy(2) },
    expect: ({ player, world, target }) => [
      eventually(times(2, damages('familiar:cloud', target, 14))),
      atEnd('it keeps by the ship', () => world.all('familiar:cloud').some((it) => it.distanceTo(player) < 4)),
    ],
  }),
  scene({
    id: 'upgrade:jupiter/tempest',
    seconds: 1,
    spawn: { crowd: dummies(20, 7) },
    expect: () => [
      eventually(times(3, atOnce(7, 'afflicted', { detail: 'stun' }))),
      eventually(deals('upgrade:jupiter/tempest', 'drone:dummy', 50)),
      eventually(deals('upgrade:jupiter/tempest', 'drone:dummy', 90)),
    ],
  }),
];
