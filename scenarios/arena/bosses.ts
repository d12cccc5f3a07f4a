import { event, eventually, inOrder, when } from 'bullet-heaven/lab';
import { appears, charges, does, suffers, telegraphs, volley } from './happenings.ts';
import { at, scene } from './scene.ts';

export default [
  scene({
    id: 'boss:atlas',
    notes: 'Bot play against a weakened boss, through all three phases.',
    seconds: 70,
    setup: { invulnerable: true, grant: { 'weapon:pulse': 4 } },
    spawn: { boss: at('boss:atlas', 11, 0, { toughness: 0.7 }) },
    expect: ({ boss }) => [
      inOrder(
        telegraphs(boss, { atLeastSeconds: 0.7 }),
        volley(1, 'structure:boulder'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 2 }, 'phase 2 begins'),
        appears('zone:sinkhole'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 3 }, 'phase 3 begins'),
        volley(3, 'structure:boulder'),
      ),
      eventually(does(boss, 'burst')),
      eventually(suffers(boss, 'killed')),
    ],
    bot: { skill: 1 },
    captures: { sinkhole: when(appears('zone:sinkhole'), { delaySeconds: 1 }) },
  }),
  scene({
    id: 'boss:typhon',
    notes: 'Bot play against a weakened boss, through all three phases.',
    seconds: 90,
    setup: { invulnerable: true, grant: { 'weapon:pulse': 4 } },
    spawn: { boss: at('boss:typhon', 11, 0, { toughness: 0.2 }) },
    expect: ({ boss }) => [
      inOrder(
        volley(3, 'projectile:venom'),
        suffers('projectile:venom', 'copied'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 2 }, 'phase 2 begins'),
        volley(2, 'boss:typhon'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 3 }, 'phase 3 begins'),
        volley(2, 'boss:typhon'),
      ),
      eventually(charges(boss)),
      eventually(appears('enemy:splitter')),
      eventually(suffers(boss, 'killed')),
    ],
    bot: { skill: 1 },
    captures: { venom: when(suffers('projectile:venom', 'copied'), { delaySeconds: 0.5 }) },
  }),
  scene({
    id: 'boss:chronos',
    notes: 'Bot play against a weakened boss, through all three phases.',
    seconds: 90,
    setup: { invulnerable: true, grant: { 'weapon:pulse': 4 } },
    spawn: { boss: at('boss:chronos', 11, 0, { toughness: 0.15 }) },
    expect: ({ boss }) => [
      inOrder(
        volley(56, 'projectile:orb'),
        appears('zone:time_wave'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 2 }, 'phase 2 begins'),
        appears('zone:clock_hands'),
        event({ type: 'phaseBegan', subject: boss, where: ({ amount }) => amount === 3 }, 'phase 3 begins'),
        does(boss, 'teleported'),
      ),
      eventually(suffers(boss, 'killed')),
    ],
    bot: { skill: 1 },
    captures: { patterns: when(appears('zone:clock_hands'), { delaySeconds: 2 }) },
  }),
];
