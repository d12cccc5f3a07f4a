import { atEnd, eventually, inOrder, near, never, times } from 'bullet-heaven/lab';
import { deals, does, pulseFires, suffers, volley } from '../happenings.ts';
import { at, dummy, FIRE, gunner, RIGHT, scene, tap, weakling } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:mercury/winged_sandals',
    seconds: 1.5,
    input: RIGHT,
    expect: ({ player }) => [atEnd('the ship is 12% faster than its 9 m/s', () => near(player.speed, 10.08, 0.01))],
  }),
  scene({
    id: 'upgrade:mercury/quicksilver',
    seconds: 0.9,
    spawn: { target: dummy(14) },
    input: tap('dash', [0, 0.78], { ...FIRE, ...RIGHT }),
    expect: ({ player, target }) => [
      eventually(times(2, does(player, 'dashed'))),
      eventually(deals('weapon:pulse', target, 11.2)),
    ],
  }),
  scene({
    id: 'upgrade:mercury/slipstream',
    seconds: 4.6,
    input: tap('dash', [0], FIRE),
    expect: () => [
      eventually(times(20, pulseFires()), { withinSeconds: 2 }),
      never(times(17, pulseFires()), { afterSeconds: 2.6 }),
    ],
  }),
  scene({
    id: 'upgrade:mercury/comet_tail',
    seconds: 1,
    spawn: { behind: dummy(-1.5), ahead: dummy(7, 1.5) },
    input: tap('dash', [0]),
    expect: ({ behind, ahead }) => [
      eventually(times(3, deals('upgrade:mercury/comet_tail', behind, 9))),
      never(suffers(ahead, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:mercury/heralds_entrance',
    seconds: 0.6,
    spawn: { behind: dummy(-1.5), ahead: dummy(6, 1.5) },
    input: tap('dash', [0]),
    expect: ({ player, behind, ahead }) => [
      inOrder(does(player, 'dashEnded'), deals('upgrade:mercury/heralds_entrance', ahead, 18)),
      never(suffers(behind, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:mercury/fleeting',
    seconds: 40,
    setup: { damageTaken: 0.1 },
    spawn: { gun: gunner(4, 0) },
    input: (seconds) => ({ moveX: seconds > 20 ? 1 : 0 }),
    expect: ({ player }) => [
      never(suffers(player, 'evaded'), { withinSeconds: 20 }),
      eventually(suffers(player, 'evaded'), { afterSeconds: 20 }),
    ],
  }),
  scene({
    id: 'upgrade:mercury/courier',
    seconds: 1,
    spawn: { far: at('drop:shard', 5, 6.6, { count: 4 }) },
    input: tap('dash', [0, 0.8]),
    expect: ({ player, far }) => [
      eventually(suffers(far, 'collected')),
      eventually(times(2, does(player, 'dashed')), { withinSeconds: 0.9 }),
    ],
  }),
  scene({
    id: 'upgrade:mercury/godspeed',
    seconds: 1,
    spawn: { victim: weakling(-4) },
    input: tap('dash', [0, 0.85]),
    expect: ({ player }) => [
      eventually(volley(18, 'projectile:feather')),
      eventually(times(2, does(player, 'dashed')), { withinSeconds: 0.95 }),
    ],
  }),
];
