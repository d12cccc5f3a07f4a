import { above, atEnd, condition, equals, eventually, inOrder, near, never, times } from 'bullet-heaven/lab';
import { afflicts, appears, damages, deals, does, suffers } from '../happenings.ts';
import { at, dummy, FIRE, gunner, scene, tap } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:minerva/bronze_shield',
    seconds: 9,
    spawn: { orb: at('projectile:orb', 4) },
    expect: ({ player }) => [
      inOrder(
        suffers(player, 'shieldBroken'),
        condition('it comes back', () => above(player.shield, 5)),
      ),
      never(suffers(player, 'damaged')),
    ],
  }),
  scene({
    id: 'upgrade:minerva/olive_branch',
    seconds: 4,
    setup: { health: 0.5 },
    expect: ({ player }) => [atEnd('it has mended 1 health', () => near(player.health, 51, 0.01))],
  }),
  scene({
    id: 'upgrade:minerva/phalanx',
    seconds: 12.5,
    expect: ({ player }) => [
      eventually('there is one plate', () => equals(player.armour, 4)),
      atEnd('and then two', () => equals(player.armour, 8)),
    ],
  }),
  scene({
    id: 'upgrade:minerva/gorgon',
    seconds: 1,
    setup: { grant: { 'upgrade:minerva/bronze_shield': 1 } },
    spawn: { target: dummy(-5), orb: at('projectile:orb', 4) },
    expect: ({ player, target }) => [
      inOrder(suffers(player, 'shieldBroken'), afflicts('stun', target)),
      eventually(deals('upgrade:minerva/gorgon', target, 25)),
    ],
  }),
  scene({
    id: 'upgrade:minerva/riposte',
    seconds: 2,
    spawn: { gun: gunner(0, 6), close: dummy(-2) },
    input: tap('dash', [1.3]),
    expect: ({ player, gun, close }) => [
      inOrder(does(player, 'dashed'), does('projectile:orb', 'reflected'), damages('projectile:orb', gun)),
      eventually(deals('upgrade:minerva/riposte', close, 20)),
    ],
  }),
  scene({
    id: 'upgrade:minerva/strategy',
    seconds: 2,
    setup: { grant: { 'upgrade:minerva/bronze_shield': 1 } },
    spawn: { target: dummy(6), orb: at('projectile:orb', -6) },
    input: FIRE,
    expect: ({ player, target }) => [
      inOrder(deals('weapon:pulse', target, 12.2), suffers(player, 'shieldBroken'), deals('weapon:pulse', target, 10)),
    ],
  }),
  scene({
    id: 'upgrade:minerva/owl',
    seconds: 4,
    spawn: { gun: gunner(7), close: dummy(0, -2) },
    expect: ({ player, close }) => [
      inOrder(appears('projectile:orb'), does('projectile:orb', 'ended')),
      never(suffers(player, 'damaged'), { withinSeconds: 2 }),
      eventually(damages('familiar:owl', close, 16)),
    ],
  }),
  scene({
    id: 'upgrade:minerva/palladium',
    seconds: 2.6,
    spawn: { gun: gunner(3) },
    expect: ({ player, gun }) => [
      eventually('it has more health', () => equals(player.health, 130)),
      inOrder(suffers(player, 'damaged'), deals('upgrade:minerva/palladium', gun, 120)),
      never(times(2, suffers(player, 'damaged'))),
    ],
  }),
];
