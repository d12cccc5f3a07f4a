import { above, atEnd, equals, eventually, inOrder, never } from 'bullet-heaven/lab';
import { deals, does, suffers, volley } from './happenings.ts';
import { at, dummy, gunner, RIGHT, scene, tap } from './scene.ts';

export default [
  scene({
    id: 'ship:vector',
    notes: 'The second press comes just before the dash is ready, and still counts.',
    seconds: 2,
    spawn: { mote: at('enemy:mote', 3) },
    input: tap('dash', [0, 0.5, 0.9], RIGHT),
    expect: ({ player }) => [
      eventually('it moves on the first step', () => above(player.vx, 0), { withinSeconds: 0.01 }),
      eventually('its dash carries it through the mote', () => above(player.x, 5), { withinSeconds: 0.4 }),
      never(suffers(player, 'damaged')),
      eventually(does(player, 'dashed'), { afterSeconds: 1, withinSeconds: 1.05 }),
      never(does(player, 'dashed'), { afterSeconds: 0.1, withinSeconds: 1 }),
    ],
  }),
  scene({
    id: 'ship:bastion',
    seconds: 3,
    spawn: { target: dummy(4, 0.8), gun: gunner(-3) },
    input: tap('dash', [1.8]),
    expect: ({ player, target }) => [
      eventually(deals('ship:bastion', target, 30)),
      eventually('the ram throws its target aside', () => above(target.speed, 10)),
      eventually(suffers(player, 'absorbed')),
      never(suffers(player, 'damaged')),
    ],
  }),
  scene({
    id: 'ship:wisp',
    seconds: 0.5,
    spawn: { wall: at('structure:wall', 3) },
    input: tap('dash', [0], RIGHT),
    expect: ({ player }) => [
      eventually(does(player, 'teleported')),
      eventually('it is beyond the wall at once', () => above(player.x, 5.9), { withinSeconds: 0.02 }),
      atEnd('it is fragile', () => equals(player.health, 75)),
    ],
  }),
  scene({
    id: 'ship:shepherd',
    seconds: 4,
    spawn: { target: dummy(-8) },
    input: tap('dash', [2]),
    expect: ({ player, target }) => [
      eventually(volley(3, 'familiar:lamb')),
      eventually(deals('ship:shepherd', target)),
      inOrder(does(player, 'teleported'), does('familiar:lamb', 'teleported')),
      eventually(
        'it stands where a lamb stood, along its aim',
        () => player.x > 2 && Math.abs(player.moved - 4.5) < 0.3,
      ),
    ],
  }),
];
