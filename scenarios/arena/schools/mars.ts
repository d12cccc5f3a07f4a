import { event, eventually, inOrder, never, times } from 'bullet-heaven/lab';
import { deals, pulseFires, suffers, volley } from '../happenings.ts';
import { dummy, FIRE, gunner, scene, weakling } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:mars/whetstone',
    seconds: 0.5,
    spawn: { target: dummy(6) },
    input: FIRE,
    expect: ({ target }) => [eventually(deals('weapon:pulse', target, 11.5))],
  }),
  scene({
    id: 'upgrade:mars/pilum',
    seconds: 0.6,
    spawn: { first: dummy(4), second: dummy(7), third: dummy(10) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ first, second, third }) => [
      inOrder(suffers(first, 'damaged'), suffers(second, 'damaged')),
      never(suffers(third, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:mars/bloodlust',
    seconds: 4,
    spawn: { victim: weakling(1.2) },
    input: FIRE,
    expect: () => [
      eventually(times(13, pulseFires()), {
        withinSeconds: 1.5,
      }),
      never(times(16, pulseFires()), { afterSeconds: 2.01 }),
    ],
  }),
  scene({
    id: 'upgrade:mars/killing_edge',
    seconds: 5,
    setup: { invulnerable: true },
    spawn: { target: gunner(6) },
    input: FIRE,
    expect: ({ target }) => [
      inOrder(suffers(target, 'critical'), deals('weapon:pulse', target, 20)),
      eventually(deals('weapon:pulse', target, 10)),
    ],
  }),
  scene({
    id: 'upgrade:mars/shrapnel',
    seconds: 5,
    setup: { invulnerable: true, grant: { 'upgrade:mars/killing_edge': 1 } },
    spawn: { target: gunner(6) },
    input: FIRE,
    expect: ({ target }) => [inOrder(suffers(target, 'critical'), volley(3, 'projectile:fragment'))],
  }),
  scene({
    id: 'upgrade:mars/last_stand',
    seconds: 2,
    setup: { health: 0.55 },
    spawn: { target: dummy(6), gun: gunner(-3) },
    input: FIRE,
    expect: ({ player, target, gun }) => [
      inOrder(
        deals('weapon:pulse', target, 10),
        suffers(player, 'damaged'),
        deals('upgrade:mars/last_stand', gun),
        deals('weapon:pulse', target, 12.5),
      ),
    ],
  }),
  scene({
    id: 'upgrade:mars/executioner',
    seconds: 1.5,
    setup: { grant: { 'weapon:arc': 1 } },
    spawn: { failing: dummy(5, 0, { health: 0.3 }), hale: dummy(5, 3) },
    expect: ({ failing, hale }) => [
      eventually(deals('upgrade:mars/executioner', failing, 16)),
      never(deals('upgrade:mars/executioner', hale)),
    ],
  }),
  scene({
    id: 'upgrade:mars/war_cry',
    seconds: 5,
    setup: { invulnerable: true },
    spawn: { target: gunner(6) },
    input: FIRE,
    expect: ({ target }) => [
      eventually(deals('upgrade:mars/war_cry', target)),
      eventually(deals('weapon:pulse', target, 25), { withinSeconds: 2.6 }),
      never(event('critical'), { afterSeconds: 2.6, withinSeconds: 4.9 }),
    ],
  }),
];
