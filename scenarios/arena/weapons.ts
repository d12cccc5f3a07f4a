import { above, always, equals, event, eventually, inOrder, never, times } from 'bullet-heaven/lab';
import { afflicts, appears, deals, does, suffers, volley } from './happenings.ts';
import { at, dummy, FIRE, scene } from './scene.ts';

export default [
  scene({
    id: 'weapon:pulse',
    seconds: 1.3,
    spawn: { target: dummy(6), beside: dummy(6, 1.3) },
    input: FIRE,
    expect: ({ target, beside }) => [
      eventually(times(7, deals('weapon:pulse', target, 10))),
      never(suffers(beside, 'damaged')),
    ],
  }),
  scene({
    id: 'weapon:pulse/transformed',
    seconds: 1.3,
    setup: { grant: { 'weapon:pulse': 5 } },
    spawn: { target: dummy(6), beside: dummy(6, 1.3) },
    input: FIRE,
    expect: ({ target, beside }) => [
      eventually(deals('weapon:pulse', target, 15)),
      eventually(deals('weapon:pulse', beside, 9)),
    ],
    subject: 'weapon:pulse',
  }),
  scene({
    id: 'weapon:scatter',
    seconds: 0.45,
    spawn: { left: dummy(4, 1), right: dummy(4, -1) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ left, right }) => [
      eventually(volley(5, 'projectile:pellet')),
      eventually(deals('weapon:scatter', left)),
      eventually(deals('weapon:scatter', right)),
      eventually('it throws them back', () => above(left.speed, 3)),
    ],
  }),
  scene({
    id: 'weapon:scatter/transformed',
    seconds: 0.45,
    setup: { grant: { 'weapon:scatter': 5 } },
    spawn: { left: dummy(4, 1), right: dummy(4, -1) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: () => [inOrder(volley(10, 'projectile:flak'), appears('projectile:fragment'))],
    subject: 'weapon:scatter',
  }),
  scene({
    id: 'weapon:lance',
    seconds: 0.6,
    spawn: { first: dummy(4), second: dummy(7), third: dummy(10) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ first, second, third }) => [
      inOrder(deals('weapon:lance', first, 30), deals('weapon:lance', second, 30), deals('weapon:lance', third, 30)),
      never(times(2, deals('weapon:lance', first))),
    ],
  }),
  scene({
    id: 'weapon:lance/transformed',
    seconds: 0.6,
    setup: { grant: { 'weapon:lance': 5 } },
    spawn: { wall: at('structure:wall', 4), third: dummy(10) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ wall, third }) => [inOrder(suffers(wall, 'damaged'), afflicts('mark', third))],
    subject: 'weapon:lance',
  }),
  scene({
    id: 'weapon:beam',
    seconds: 1,
    spawn: { target: dummy(12), beside: dummy(8, 1.85) },
    input: FIRE,
    expect: ({ target, beside }) => [
      eventually(deals('weapon:beam', target, 8), { withinSeconds: 0.02 }),
      eventually(times(9, deals('weapon:beam', target))),
      never(suffers(beside, 'damaged')),
    ],
  }),
  scene({
    id: 'weapon:beam/transformed',
    seconds: 1,
    setup: { grant: { 'weapon:beam': 5 } },
    spawn: { target: dummy(12), beside: dummy(8, 1.85) },
    input: FIRE,
    expect: ({ target, beside }) => [
      eventually(deals('weapon:beam', target)),
      eventually(deals('weapon:beam', beside, 10)),
    ],
    subject: 'weapon:beam',
  }),
  scene({
    id: 'weapon:seeker',
    seconds: 1.5,
    spawn: { behind: dummy(-8, 5) },
    expect: ({ behind }) => [
      eventually(volley(2, 'projectile:seeker')),
      eventually(times(2, deals('weapon:seeker', behind, 18))),
    ],
  }),
  scene({
    id: 'weapon:seeker/transformed',
    seconds: 1.5,
    setup: { grant: { 'weapon:seeker': 5 } },
    spawn: { behind: dummy(-8, 5) },
    expect: ({ behind }) => [
      eventually(deals('weapon:seeker', behind, 26)),
      eventually(deals('weapon:seeker', behind, 14)),
    ],
    subject: 'weapon:seeker',
  }),
  scene({
    id: 'weapon:arc',
    seconds: 0.5,
    spawn: { first: dummy(5), second: dummy(10), third: dummy(15), fourth: dummy(20) },
    expect: ({ first, second, third, fourth }) => [
      inOrder(deals('weapon:arc', first, 14), deals('weapon:arc', second, 14), deals('weapon:arc', third, 14)),
      never(suffers(fourth, 'damaged')),
    ],
  }),
  scene({
    id: 'weapon:arc/transformed',
    seconds: 0.5,
    setup: { grant: { 'weapon:arc': 5 } },
    spawn: { first: dummy(5), second: dummy(10), third: dummy(15), fourth: dummy(20) },
    expect: ({ fourth }) => [eventually(afflicts('stun', fourth))],
    subject: 'weapon:arc',
  }),
  scene({
    id: 'weapon:mortar',
    seconds: 1,
    spawn: { target: dummy(10), beside: dummy(10, 2) },
    expect: ({ target, beside }) => [
      never(event('damaged'), { withinSeconds: 0.4 }),
      eventually(deals('weapon:mortar', target, 24)),
      eventually(deals('weapon:mortar', beside, 24)),
    ],
  }),
  scene({
    id: 'weapon:mortar/transformed',
    seconds: 1,
    setup: { grant: { 'weapon:mortar': 5 } },
    spawn: { target: dummy(10), beside: dummy(10, 2) },
    expect: () => [inOrder(appears('zone:fire_pool'), afflicts('burn', 'drone:dummy'))],
    subject: 'weapon:mortar',
  }),
  scene({
    id: 'weapon:ricochet',
    seconds: 0.7,
    spawn: { first: dummy(5), second: dummy(5, 6) },
    expect: ({ first, second }) => [
      inOrder(deals('weapon:ricochet', first, 13), deals('weapon:ricochet', second, 13)),
      never(times(2, appears('projectile:disc'))),
    ],
  }),
  scene({
    id: 'weapon:ricochet/transformed',
    seconds: 0.7,
    setup: { grant: { 'weapon:ricochet': 5 } },
    spawn: { first: dummy(3), second: dummy(5, 6) },
    expect: () => [eventually(suffers('projectile:forking_disc', 'copied'))],
    subject: 'weapon:ricochet',
  }),
  scene({
    id: 'weapon:glaive',
    seconds: 1.7,
    spawn: { target: dummy(4) },
    expect: ({ world, target }) => [
      eventually(times(2, deals('weapon:glaive', target, 14))),
      eventually('it comes back', () => world.all('projectile:glaive').some((it) => it.vx < 0 && it.x < 2)),
    ],
  }),
  scene({
    id: 'weapon:glaive/transformed',
    seconds: 1.7,
    setup: { grant: { 'weapon:glaive': 5 } },
    spawn: { target: dummy(4) },
    expect: () => [eventually(volley(4, 'projectile:glaive'))],
    subject: 'weapon:glaive',
  }),
  scene({
    id: 'weapon:nova',
    seconds: 1.2,
    spawn: { close: dummy(2), further: dummy(0, -4.5), outside: dummy(-6.4) },
    expect: ({ close, further, outside }) => [
      inOrder(deals('weapon:nova', close, 12), deals('weapon:nova', further, 12)),
      never(times(2, deals('weapon:nova', close))),
      never(suffers(outside, 'damaged')),
    ],
  }),
  scene({
    id: 'weapon:nova/transformed',
    seconds: 1.2,
    setup: { grant: { 'weapon:nova': 5 } },
    spawn: { close: dummy(2), outside: dummy(-6.4), orb: at('projectile:orb', 0, 5) },
    expect: ({ close, outside, orb }) => [
      eventually(deals('weapon:nova', outside, 36)),
      eventually('it hurls them back', () => above(close.speed, 8)),
      eventually(does(orb, 'ended'), { withinSeconds: 0.02 }),
    ],
    subject: 'weapon:nova',
  }),
  scene({
    id: 'weapon:orbit',
    seconds: 2,
    spawn: { target: dummy(0, 2.6), outer: dummy(0, -4.4) },
    expect: ({ player, world, target, outer }) => [
      always(
        'two blades circle the ship',
        () =>
          equals(world.all('projectile:blade').filter((it) => Math.abs(it.distanceTo(player) - 2.6) < 0.4).length, 2),
        { afterSeconds: 0.5 },
      ),
      eventually(deals('weapon:orbit', target, 12)),
      never(suffers(outer, 'damaged')),
    ],
  }),
  scene({
    id: 'weapon:orbit/transformed',
    seconds: 2,
    setup: { grant: { 'weapon:orbit': 5 } },
    spawn: { target: dummy(0, 2.6), outer: dummy(0, -4.4) },
    expect: ({ outer }) => [eventually(deals('weapon:orbit', outer, 24))],
    subject: 'weapon:orbit',
  }),
  scene({
    id: 'weapon:minefield',
    seconds: 3,
    setup: { invulnerable: true },
    spawn: { chaser: at('enemy:mote', 7) },
    expect: ({ chaser }) => [
      inOrder(appears('zone:mine'), deals('weapon:minefield', chaser)),
      never(event('burst'), { withinSeconds: 1 }),
    ],
  }),
  scene({
    id: 'weapon:minefield/transformed',
    seconds: 3,
    setup: { grant: { 'weapon:minefield': 5 } },
    spawn: { chaser: at('enemy:mote', 5), victim: dummy(3.2, 1.5) },
    expect: ({ victim }) => [
      inOrder(
        appears('zone:gravity_mine'),
        event({ type: 'pushed', detail: 'weapon:minefield', where: ({ amount = 0 }) => amount < 0 }, 'it pulls'),
        deals('weapon:minefield', victim, 72),
      ),
    ],
    subject: 'weapon:minefield',
  }),
];
