import { atEnd, atLeast, eventually } from 'bullet-heaven/lab';
import { scene } from './scene.ts';

export default [
  scene({
    id: 'mode:endless',
    notes: 'A late lap of Endless, with a ship that cannot be hurt and does not fire.',
    seconds: 12,
    setup: { mode: 'endless', epoch: 8, startSeconds: 60, invulnerable: true },
    input: { choice: { action: 'skip' } },
    expect: ({ player, world }) => [
      eventually('10,000 enemies are alive', () => atLeast(world.status.enemies, 10_000)),
      atEnd('the run goes on', () => player.isAlive),
      atEnd('they close in', () =>
        atLeast(world.all('enemy:mote').filter((it) => it.distanceTo(player) < 25).length, 1500),
      ),
    ],
    subject: 'enemy:mote',
  }),
];
