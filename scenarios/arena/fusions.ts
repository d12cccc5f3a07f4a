import {
  above,
  always,
  atEnd,
  atLeast,
  below,
  condition,
  equals,
  event,
  eventually,
  inOrder,
  never,
  times,
} from 'bullet-heaven/lab';
import { afflicts, appears, atOnce, chainOf, damages, deals, does, suffers, volley } from './happenings.ts';
import { at, dummies, dummy, FIRE, gunner, RIGHT, scene, tap } from './scene.ts';

export default [
  scene({
    id: 'upgrade:fusion/plasma_storm',
    seconds: 0.5,
    spawn: { crowd: dummies(12, 6) },
    expect: () => [
      eventually(chainOf(9, 'upgrade:fusion/plasma_storm')),
      eventually(atOnce(9, 'afflicted', { detail: 'burn' })),
    ],
  }),
  scene({
    id: 'upgrade:fusion/blitz',
    seconds: 3,
    setup: { invulnerable: true },
    spawn: { target: gunner(14) },
    input: tap('dash', [0], FIRE),
    expect: ({ target }) => [
      never(event('critical'), { withinSeconds: 0.2 }),
      never(deals('weapon:pulse', target, 10), { afterSeconds: 0.25, withinSeconds: 1.35 }),
      eventually(times(6, deals('weapon:pulse', target, 20))),
      never(event('critical'), { afterSeconds: 1.5 }),
    ],
  }),
  scene({
    id: 'upgrade:fusion/steam_vent',
    seconds: 1,
    spawn: { target: dummy(6), beside: dummy(8, 1) },
    expect: ({ beside }) => [
      inOrder(
        deals('upgrade:fusion/steam_vent', beside, 36),
        condition('it is thrown', () => above(beside.speed, 12)),
      ),
      eventually(afflicts('slow', beside)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/maelstrom',
    seconds: 3,
    spawn: { eye: dummy(8, 0, { toughness: 2 }), drawn: dummy(8, 6) },
    expect: ({ drawn }) => [
      eventually('it draws them in', () => below(drawn.distanceTo({ x: 8, y: 0 }), 4)),
      eventually(times(6, deals('upgrade:fusion/maelstrom', 'drone:dummy', 20))),
    ],
  }),
  scene({
    id: 'upgrade:fusion/hall_of_mirrors',
    seconds: 6.5,
    spawn: { close: dummy(0, 4), orb: at('projectile:orb', -5) },
    input: FIRE,
    expect: ({ world, orb }) => [
      inOrder(does(orb, 'reflected'), suffers('projectile:pulse', 'copied')),
      eventually('reflections fly backwards', () => world.all('projectile:pulse').some((it) => it.vx < -30)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/dogs_of_war',
    seconds: 8,
    setup: { invulnerable: true },
    spawn: { target: gunner(6) },
    input: FIRE,
    expect: ({ target }) => [
      inOrder(event('critical'), appears('familiar:spirit_hound'), damages('familiar:spirit_hound', target)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/ride_the_lightning',
    seconds: 2,
    spawn: { target: dummy(3, 2) },
    input: (seconds) => (seconds > 1 ? RIGHT : {}),
    expect: ({ target }) => [
      never(event('arced'), { withinSeconds: 1 }),
      eventually(times(2, deals('upgrade:fusion/ride_the_lightning', target, 18))),
    ],
  }),
  scene({
    id: 'upgrade:fusion/siege_works',
    seconds: 2,
    spawn: { target: dummy(6), orb: at('projectile:orb', -3) },
    expect: ({ player, target }) => [
      inOrder(
        suffers(player, 'damaged'),
        volley(2, 'structure:turret'),
        deals('upgrade:fusion/siege_works', target, 18),
      ),
      atEnd('it has grown plate', () => equals(player.armour, 8)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/twin_moons',
    seconds: 2.5,
    spawn: { target: dummy(0, 7) },
    expect: ({ target }) => [
      eventually(volley(2, 'familiar:moon')),
      eventually(times(3, deals('upgrade:fusion/twin_moons', target, 16))),
    ],
  }),
  scene({
    id: 'upgrade:fusion/rip_current',
    seconds: 2,
    spawn: { behind: dummy(-4) },
    input: tap('dash', [0]),
    expect: ({ player, behind }) => [
      inOrder(does(player, 'dashed'), deals('upgrade:fusion/rip_current', behind, 15)),
      always('the ship is not drawn back', () => atLeast(player.vx, 0)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/spear_wall',
    seconds: 1,
    spawn: { crowd: dummies(12, 6), orb: at('projectile:orb', -3) },
    expect: ({ player }) => [
      inOrder(suffers(player, 'absorbed'), volley(12, 'projectile:lance')),
      eventually(deals('upgrade:fusion/spear_wall', 'drone:dummy', 45)),
    ],
  }),
  scene({
    id: 'upgrade:fusion/fire_arrows',
    seconds: 0.5,
    spawn: { target: dummy(6), beside: dummy(6, 2) },
    input: FIRE,
    expect: ({ target, beside }) => [
      inOrder(afflicts('mark', target), deals('weapon:pulse', target), deals('upgrade:fusion/fire_arrows', beside)),
    ],
  }),
];
