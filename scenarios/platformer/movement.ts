import { always, atEnd, atMost, condition, equals, event, eventually, inOrder, near, never } from '../../lab/index.ts';
import { floor, scene, standAt, TILE } from './scene.ts';

/** Gravity adds 30 px/s in each step, so the speed of a fall tells how many steps it has lasted. */
const stepsFallen = (vy: number): number => Math.round(vy / 30);

export default [
  scene({
    id: 'tuning:platformer',
    seconds: 2,
    map: floor(30),
    controls: (step) => ({ move: step <= 60 ? 1 : 0, command: step === 80 && standAt(200, -200) }),
    expect: (player) => [
      eventually('reaches top speed', () => equals(player.vx(), 180), { withinSeconds: 0.15 }),
      always('runs no faster', () => atMost(player.vx(), 180)),
      always('has stopped once let go', () => equals(player.vx(), 0), { afterSeconds: 1.1 }),
      atEnd('falls at top speed', () => equals(player.vy(), 320)),
    ],
  }),
  scene({
    id: 'movement:jump_height',
    subject: 'tuning:platformer/jump_hold',
    seconds: 3,
    map: floor(4),
    controls: (step) => ({ jump: step === 5 || step >= 60 }),
    expect: (player) => {
      const height = (): number => TILE - player.feet();
      return [
        eventually('a tap rises 14 px', () => near(height(), 14, 0.01), { withinSeconds: 0.9 }),
        always('and no higher', () => atMost(height(), 14.01), { withinSeconds: 0.9 }),
        eventually('a held jump rises 53.5 px', () => near(height(), 53.5, 0.01)),
        always('and no higher', () => atMost(height(), 53.51)),
        never(event('jumped', 'jumps again while the button stays down'), { afterSeconds: 1.1 }),
      ];
    },
  }),
  scene({
    id: 'movement:coyote_time',
    subject: 'tuning:platformer/coyote_time',
    seconds: 2,
    map: ['.P', '####', '', '', '', '....########', '', '', '', '########################'],
    // Seven steps after the first ledge is too late, and six after the second is in time.
    controls: (_, { x, vy }) => ({ move: 1, jump: stepsFallen(vy()) === (x() < 10 * TILE ? 7 : 6) }),
    expect: (player) => [
      never('jumps from the first ledge', () => player.vy() < 0 && player.x() < 12 * TILE),
      inOrder(
        condition('is falling past the second ledge', () => player.x() > 12 * TILE && stepsFallen(player.vy()) === 6),
        event({ type: 'jumped', where: () => player.feet() < 6 * TILE }, 'jumps in the air'),
      ),
    ],
  }),
  scene({
    id: 'movement:jump_buffer',
    subject: 'tuning:platformer/jump_buffer',
    seconds: 2,
    map: floor(4),
    // A drop of one tile takes 8 steps, so the player could jump in steps 19 and 69. The taps are 6 and 5 steps early.
    controls: (step) => ({ command: (step === 11 || step === 61) && standAt(24, 0), jump: step === 13 || step === 64 }),
    expect: () => [
      never(event('jumped', 'a tap six steps early jumps'), { withinSeconds: 1 }),
      eventually(
        'a tap five steps early jumps on landing',
        ({ step, events }) => step === 69 && events[0]?.type === 'jumped',
      ),
    ],
  }),
  scene({
    id: 'movement:corner_nudge',
    subject: 'tuning:platformer/corner_nudge',
    seconds: 2,
    map: ['', '', '##', '', '...P', '######'],
    // The ceiling ends at x = 32. The first jump is 7 px under it, and the second 6.
    controls: (step) => ({
      command: (step === 1 && standAt(31, 5 * TILE)) || (step === 55 && standAt(32, 5 * TILE)),
      jump: step % 60 >= 5 && step % 60 < 30,
    }),
    expect: (player) => [
      eventually(event('bumped'), { withinSeconds: 0.9 }),
      never(event('bumped'), { afterSeconds: 1 }),
      eventually('rises past the corner', () => player.head() < 2 * TILE, { afterSeconds: 1 }),
      atEnd('has slipped just clear of it', () => equals(player.left(), 2 * TILE)),
    ],
  }),
];
