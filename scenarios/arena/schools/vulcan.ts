import { atEnd, event, eventually, inOrder, near, never } from 'bullet-heaven/lab';
import { afflicts, appears, deals, suffers, volley } from '../happenings.ts';
import { at, dummies, dummy, FIRE, RIGHT, scene } from '../scene.ts';

export default [
  scene({
    id: 'upgrade:vulcan/ember',
    seconds: 4,
    spawn: { target: dummy(6) },
    input: (seconds) => ({ fire: seconds < 0.8 }),
    expect: ({ target }) => [
      inOrder(afflicts('burn', target), deals('upgrade:vulcan/ember', target)),
      atEnd('the fire goes out', () => !target.suffers('burn')),
    ],
  }),
  scene({
    id: 'upgrade:vulcan/bellows',
    seconds: 2,
    setup: { grant: { 'upgrade:neptune/undertow': 1 } },
    spawn: { walker: at('enemy:splitter', 12) },
    input: (seconds) => ({ fire: seconds < 0.05 }),
    expect: ({ walker }) => [atEnd('a 30% slow takes 42% of its 2.6 m/s', () => near(walker.speed, 1.508, 0.01))],
  }),
  scene({
    id: 'upgrade:vulcan/combustion',
    seconds: 4,
    setup: { grant: { 'weapon:arc': 1 } },
    spawn: { crowd: dummy(9, 0, { count: 120, within: 7, toughness: 0.005 }) },
    input: FIRE,
    expect: () => [
      inOrder(
        event('killed'),
        deals('upgrade:vulcan/combustion', 'drone:dummy'),
        event({ type: 'killed', detail: 'upgrade:vulcan/combustion' }, 'the blast kills'),
      ),
    ],
  }),
  scene({
    id: 'upgrade:vulcan/forge_turret',
    seconds: 2,
    spawn: { target: dummy(6) },
    expect: ({ target }) => [
      inOrder(appears('structure:turret'), deals('upgrade:vulcan/forge_turret', target, 9), afflicts('burn', target)),
    ],
  }),
  scene({
    id: 'upgrade:vulcan/blast_furnace',
    seconds: 0.6,
    setup: { grant: { 'weapon:nova': 1 } },
    spawn: { close: dummy(2), outside: dummy(-6.1) },
    expect: ({ outside }) => [eventually(deals('weapon:nova', outside))],
  }),
  scene({
    id: 'upgrade:vulcan/wildfire',
    seconds: 4,
    setup: { grant: { 'upgrade:vulcan/ember': 1 } },
    spawn: { victim: dummy(6, 0, { toughness: 0.06 }), beside: dummy(7, 2) },
    input: FIRE,
    expect: ({ victim, beside }) => [
      inOrder(afflicts('burn', victim), suffers(victim, 'killed'), deals('upgrade:vulcan/wildfire', beside)),
    ],
  }),
  scene({
    id: 'upgrade:vulcan/slag',
    seconds: 3,
    spawn: { target: dummy(-1.5) },
    input: (seconds) => (seconds > 1 ? RIGHT : {}),
    expect: ({ target }) => [
      never(appears('zone:fire_pool'), { withinSeconds: 1 }),
      inOrder(appears('zone:fire_pool'), deals('upgrade:vulcan/slag', target, 5), afflicts('burn', target)),
    ],
  }),
  scene({
    id: 'upgrade:vulcan/eruption',
    seconds: 1,
    spawn: { crowd: dummies(30, 9) },
    expect: () => [
      eventually(volley(5, 'zone:fire_shell')),
      eventually(deals('upgrade:vulcan/eruption', 'drone:dummy', 62.4)),
      eventually(afflicts('burn', 'drone:dummy')),
    ],
  }),
];
