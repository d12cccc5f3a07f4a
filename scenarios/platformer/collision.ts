import { SOLID_TILES } from '../../engine/platformer/index.ts';
import { always, atEnd, condition, equals, event, inOrder, never } from '../../lab/index.ts';
import { floor, scene, TILE } from './scene.ts';

export default [
  scene({
    id: 'collision:ground',
    subject: SOLID_TILES,
    seconds: 1,
    map: ['.P', '', '', '###'],
    expect: (player) => [
      always('has the flag exactly while on the floor', () => equals(player.ground(), player.feet() === 3 * TILE)),
      inOrder(
        condition('is in the air', () => !player.ground()),
        event('landed'),
      ),
      atEnd('is at rest', () => player.ground() && player.vy() === 0),
    ],
  }),
  scene({
    id: 'collision:wall',
    subject: SOLID_TILES,
    seconds: 2,
    map: ['.#..P..#.', '#########'],
    controls: (step) => ({ move: step < 40 ? 1 : step < 100 ? -1 : 0 }),
    expect: (player) => [
      inOrder(
        condition('stops at the right wall', () => player.wall() === 1 && player.right() === 7 * TILE && !player.vx()),
        condition('is clear of both', () => player.wall() === 0),
        condition('stops at the left wall', () => player.wall() === -1 && player.left() === 2 * TILE && !player.vx()),
      ),
    ],
  }),
  scene({
    id: 'collision:ceiling',
    subject: SOLID_TILES,
    seconds: 1,
    map: ['###', '', '.P', '###'],
    controls: (step) => ({ jump: step >= 5 }),
    expect: (player) => [
      inOrder(
        event('bumped'),
        condition('stops under the tile', () => player.ceiling() && player.head() === TILE && player.vy() === 0),
        condition('drops, though jump is held', () => !player.ceiling() && player.vy() > 0),
      ),
      never('goes higher', () => player.head() < TILE),
    ],
  }),
  scene({
    id: 'collision:seams',
    subject: SOLID_TILES,
    seconds: 3,
    map: ['#'.repeat(40), ...floor(40)],
    controls: () => ({ move: 1 }),
    expect: (player) => [
      always('runs through a tunnel one tile high at full speed', () => equals(player.vx(), 180), {
        afterSeconds: 0.2,
      }),
      always('stays on the ground', () => player.ground()),
    ],
  }),
];
