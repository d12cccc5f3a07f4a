import { atSecond, condition, eventually, when } from 'bullet-heaven/lab';
import type { ArenaRun } from '../../engine/arena/index.ts';
import { cos, sin } from '../../engine/core/math.ts';
import { LATE_PLAY, LEADERS } from './benchmarks.ts';
import { charges, deals, does } from './happenings.ts';
import { at, RIGHT, scene } from './scene.ts';

const ENEMIES = ['mote', ...LEADERS];

const { spawn: lateCrowd, ...lateBuild } = LATE_PLAY;
const offered = (run: ArenaRun) => condition('a reward is offered', () => run.world.flow.reward !== undefined);

// Scenes that are composed for their pictures.
export default [
  scene({
    id: 'gallery:enemies',
    subject: 'enemy:dart',
    notes: 'One of each enemy. Each should be told from the others at a glance.',
    seconds: 2,
    setup: { invulnerable: true },
    spawn: Object.fromEntries(
      ENEMIES.map((name, index) => {
        const angle = (2 * Math.PI * index) / ENEMIES.length;
        return [name, at(`enemy:${name}`, 11 * cos(angle), 7 * sin(angle))];
      }),
    ),
    expect: ({ dart, blinker }) => [eventually(charges(dart)), eventually(does(blinker, 'teleported'))],
    captures: { shapes: when(atSecond(0.05)), warnings: when(atSecond(0.6)) },
  }),
  scene({
    id: 'gallery:choice',
    subject: 'drop:shard',
    notes: 'The shards give a level, and the choice waits.',
    seconds: 2,
    spawn: { shards: at('drop:shard', 5, 0, { count: 8, within: 1, power: 4 }) },
    input: RIGHT,
    expect: ({ world }) => [eventually('the ship gains a level', () => world.status.level > 1)],
    captures: { cards: when(offered) },
  }),
  scene({
    id: 'gallery:fight',
    subject: 'weapon:arc',
    notes: 'Bot play late in the last epoch. The ship, hostile shots and warnings should stand out from the rest.',
    seconds: 3,
    // At this level no reward interrupts it.
    setup: { ...lateBuild, level: 1000 },
    spawn: lateCrowd,
    bot: { skill: 1 },
    expect: () => [eventually(deals('weapon:arc', 'enemy:mote'))],
    captures: {
      hud: when(atSecond(3)),
      pause: when(atSecond(3), { screen: 'pause' }),
      report: when(atSecond(3), { screen: 'report' }),
    },
  }),
];
