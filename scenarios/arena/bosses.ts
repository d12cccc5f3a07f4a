import { eventually, inOrder, when } from 'bullet-heaven/lab';
import { appears, charges, does, entersPhase, suffers, telegraphs, volley } from './happenings.ts';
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
        entersPhase(boss, 2),
        appears('zone:sinkhole'),
        entersPhase(boss, 3),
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
        entersPhase(boss, 2),
        volley(2, 'boss:typhon'),
        entersPhase(boss, 3),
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
        entersPhase(boss, 2),
        appears('zone:clock_hands'),
        entersPhase(boss, 3),
        does(boss, 'teleported'),
      ),
      eventually(suffers(boss, 'killed')),
    ],
    bot: { skill: 1 },
    captures: { patterns: when(appears('zone:clock_hands'), { delaySeconds: 2 }) },
  }),
];
