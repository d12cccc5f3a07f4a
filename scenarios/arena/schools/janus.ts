import { atEnd, equals, eventually, inOrder, never, times } from 'bullet-heaven/lab';
import { atOnce, deals, does, suffers, volley } from '../happenings.ts';
import { dummies, dummy, FIRE, scene, tap, UP, weakling } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:janus/two_faces',
    seconds: 0.5,
    spawn: { behind: dummies(5, -5) },
    input: FIRE,
    expect: ({ world }) => [
      eventually(deals('upgrade:janus/two_faces', 'drone:dummy', 10)),
      atEnd('they went backwards', () => world.all('projectile:bolt').every((it) => it.vx < 0)),
    ],
  }),
  scene({
    id: 'upgrade:janus/twin_gates',
    seconds: 0.1,
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: () => [eventually(volley(2, 'projectile:pulse'))],
  }),
  scene({
    id: 'upgrade:janus/fracture',
    seconds: 3,
    spawn: { target: dummy(6) },
    input: FIRE,
    expect: ({ world, target }) => [
      inOrder(deals('weapon:pulse', target), atOnce(2, 'copied', { detail: 'upgrade:janus/fracture' })),
      never('a half splits again', () => world.all('projectile:pulse').some((it) => it.generation > 1)),
    ],
  }),
  scene({
    id: 'upgrade:janus/threshold',
    seconds: 0.6,
    spawn: { target: dummy(6), aside: dummy(6, 5) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ target, aside }) => [inOrder(suffers(target, 'damaged'), suffers(aside, 'damaged'))],
  }),
  scene({
    id: 'upgrade:janus/afterimage',
    seconds: 3,
    spawn: { target: dummy(6) },
    input: (seconds) => ({ ...FIRE, ...(seconds < 0.1 && { ...UP, dash: true }) }),
    expect: ({ world, target }) => [
      eventually(deals('upgrade:janus/afterimage', target, 6)),
      never(deals('weapon:pulse', target), { afterSeconds: 0.5 }),
      atEnd('it has faded', () => equals(world.count('familiar:afterimage'), 0)),
    ],
  }),
  scene({
    id: 'upgrade:janus/long_year',
    seconds: 3.5,
    setup: { grant: { 'adaptation:sniper/rail_shot': 1 } },
    input: tap('ability', [0, 3.35], FIRE),
    expect: ({ player, world }) => [
      eventually('a bolt outflies its usual 23 m', () => world.all('projectile:pulse').some((it) => it.x > 25)),
      eventually(times(2, does(player, 'usedAbility'))),
    ],
  }),
  scene({
    id: 'upgrade:janus/second_ending',
    seconds: 1.2,
    spawn: { victim: weakling(6), beside: dummy(6, 1.5) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ victim, beside }) => [
      inOrder(suffers(victim, 'killed'), deals('upgrade:janus/second_ending', beside, 14)),
      never(deals('upgrade:janus/second_ending', beside), { withinSeconds: 0.7 }),
    ],
  }),
  scene({
    id: 'upgrade:janus/other_self',
    seconds: 8,
    spawn: { crowd: dummies(20, 9) },
    input: FIRE,
    expect: ({ world }) => [
      eventually(volley(3, 'projectile:pulse')),
      eventually(deals('upgrade:janus/other_self', 'drone:dummy', 3.5)),
      atEnd('both twins stay', () => equals(world.count('familiar:twin'), 2)),
    ],
  }),
];
