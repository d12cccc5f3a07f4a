import { always, atEnd, condition, equals, eventually, inOrder, never, times } from 'bullet-heaven/lab';
import { afflicts, appears, damages, deals, does, suffers } from '../happenings.ts';
import { at, dummy, FIRE, scene, weakling } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:diana/hound',
    seconds: 5,
    spawn: { prey: dummy(8, 0, { toughness: 0.03 }) },
    expect: ({ player, world, prey }) => [
      inOrder(
        condition('it runs out', () => world.all('familiar:hound').some((it) => it.x > 6)),
        suffers(prey, 'killed'),
        condition('and returns to heel', () => world.all('familiar:hound').some((it) => it.distanceTo(player) < 2.8)),
      ),
    ],
  }),
  scene({
    id: 'upgrade:diana/hunters_mark',
    seconds: 0.5,
    spawn: { target: dummy(6), other: dummy(0, 6), least: weakling(-3) },
    input: FIRE,
    expect: ({ target, least }) => [
      eventually(afflicts('mark', target)),
      eventually(deals('weapon:pulse', target, 13)),
      never(afflicts('mark', least)),
    ],
  }),
  scene({
    id: 'upgrade:diana/moon_arrows',
    seconds: 2,
    spawn: { aside: dummy(7, 6) },
    input: (seconds) => ({ fire: seconds > 0.5 }),
    expect: ({ aside }) => [
      never(appears('projectile:arrow'), { withinSeconds: 0.5 }),
      eventually(deals('upgrade:diana/moon_arrows', aside, 16)),
    ],
  }),
  scene({
    id: 'upgrade:diana/magpie',
    seconds: 3,
    spawn: { shard: at('drop:shard', 13) },
    expect: ({ player, shard }) => [
      inOrder(appears('familiar:magpie'), suffers(shard, 'collected')),
      always('the ship need not move', () => equals(player.moved, 0)),
    ],
  }),
  scene({
    id: 'upgrade:diana/pack_leader',
    seconds: 4,
    setup: { grant: { 'upgrade:jupiter/storm_cloud': 1 } },
    spawn: { target: dummy(2) },
    expect: ({ target }) => [eventually(times(4, damages('familiar:cloud', target)))],
  }),
  scene({
    id: 'upgrade:diana/long_shot',
    seconds: 1.5,
    setup: { grant: { 'weapon:arc': 1 } },
    spawn: { close: dummy(4), far: dummy(9) },
    expect: ({ close, far }) => [
      eventually(deals('upgrade:diana/long_shot', far, 10)),
      never(deals('upgrade:diana/long_shot', close)),
    ],
  }),
  scene({
    id: 'upgrade:diana/trophy',
    seconds: 0.5,
    setup: { health: 0.5, grant: { 'upgrade:diana/hunters_mark': 1 } },
    spawn: { prey: weakling(6) },
    input: FIRE,
    expect: ({ player, prey }) => [
      inOrder(afflicts('mark', prey), suffers(prey, 'killed'), does(player, 'healed')),
      atEnd('by 1', () => equals(player.health, 51)),
    ],
  }),
  scene({
    id: 'upgrade:diana/wild_hunt',
    seconds: 2,
    spawn: { prey: weakling(4), next: dummy(5, 4) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ prey, next }) => [
      inOrder(suffers(prey, 'killed'), appears('familiar:spirit_hound'), deals('upgrade:diana/wild_hunt', next)),
    ],
  }),
];
