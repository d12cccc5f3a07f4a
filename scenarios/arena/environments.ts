import {
  above,
  always,
  atEnd,
  atSecond,
  below,
  between,
  equals,
  event,
  eventually,
  inOrder,
  never,
  times,
  when,
} from 'bullet-heaven/lab';
import { appears, damages, does, suffers, volley } from './happenings.ts';
import { at, dummy, scene } from './scene.ts';

export default [
  scene({
    id: 'environment:gravity_spiral',
    seconds: 4,
    spawn: {
      eye: at('environment:gravity_spiral', 10),
      light: dummy(20),
      heavy: at('drop:repair', 10, 10),
      pillar: at('structure:pillar', 10, -10),
    },
    expect: ({ player, eye, light, heavy, pillar }) => [
      always('nothing moves during the warning', () => equals(light.moved, 0), { withinSeconds: 3 }),
      atEnd('it pulls', () => below(light.distanceTo(eye), 9)),
      atEnd('it swirls anticlockwise', () => above(light.y, 1)),
      atEnd('the ship feels it', () => above(player.moved, 0.5)),
      atEnd('a heavy body moves less', () => between(heavy.moved, 0.1, light.moved / 2)),
      always('an anchored body holds', () => equals(pillar.moved, 0)),
    ],
    captures: { grid: when(atSecond(3.9)) },
  }),
  scene({
    id: 'environment:epoch_wave',
    seconds: 10,
    spawn: {
      wave: at('environment:epoch_wave', 0, 0, { facingDegrees: 0 }),
      light: dummy(10, 5),
      shard: at('drop:shard', -20, 20),
      pillar: at('structure:pillar', 10, -10),
    },
    expect: ({ player, wave, light, shard, pillar }) => [
      never(event('pushed'), { withinSeconds: 3 }),
      ...[player, light, shard].flatMap((body) => [
        eventually(suffers(body, 'pushed')),
        never(times(2, suffers(body, 'pushed'))),
      ]),
      atEnd('it throws along its way', () => above(light.x, 14)),
      always('an anchored body holds', () => equals(pillar.moved, 0)),
      atEnd('it has passed', () => !wave.isAlive),
    ],
    captures: { warning: when(atSecond(2)), front: when(suffers('ship:vector', 'pushed')) },
  }),
  scene({
    id: 'environment:solar_wind',
    seconds: 13,
    spawn: {
      wind: at('environment:solar_wind', 0, 0, { facingDegrees: 0 }),
      light: dummy(-20, -20),
      pillar: at('structure:pillar', 10, -20),
    },
    expect: ({ player, light, pillar }) => [
      always('nothing moves during the warning', () => equals(light.moved, 0), { withinSeconds: 3 }),
      eventually('it blows to the right', () => light.vx > 3 && light.vy < 1, { withinSeconds: 4.5 }),
      atEnd('and has turned to blow upward', () => light.vy > 3 && light.vx < 1),
      atEnd('the ship drifts', () => above(player.moved, 5)),
      always('an anchored body holds', () => equals(pillar.moved, 0)),
    ],
    captures: { gust: when(atSecond(5)) },
  }),
  scene({
    id: 'environment:colonnade',
    seconds: 8,
    spawn: { ring: at('environment:colonnade', 0, 0, { facingDegrees: 0 }), covered: dummy(19) },
    input: (seconds) => ({ fire: seconds > 3.1 }),
    expect: ({ world, covered }) => [
      never(appears('structure:pillar'), { withinSeconds: 3 }),
      inOrder(
        volley(10, 'structure:pillar'),
        damages('projectile:pulse', 'structure:pillar'),
        does('structure:pillar', 'anchorBroken'),
      ),
      never(suffers(covered, 'damaged'), { withinSeconds: 7 }),
      atEnd('the loosened pillar has been driven back', () => world.all('structure:pillar').some((it) => it.x > 13.5)),
    ],
    captures: { pillars: when(atSecond(4)) },
  }),
];
