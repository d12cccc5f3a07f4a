import { levelFromText } from '../../engine/platformer/index.ts';
import { always, atEnd, atLeast, atMost, equals, eventually, near } from '../../lab/index.ts';
import { scene, standAt, TILE } from './scene.ts';

const COLUMNS = 100;
const ROWS = 40;
const START_X = 50.5 * TILE;

/** A hall far larger than the view, with the player in the middle of its floor. */
const HALL = [...new Array(ROWS - 2).fill(''), `${'.'.repeat(50)}P`, '#'.repeat(COLUMNS)];

const hall = levelFromText(HALL);
const WIDE_GOAL = { type: 'Goal', x: START_X + 30, y: (ROWS - 2) * TILE, width: 400, height: TILE } as const;

export default [
  scene({
    id: 'camera:dead_zone',
    subject: 'tuning:platformer/dead_zone',
    seconds: 3,
    map: HALL,
    controls: (step, { x }) => ({ move: step < 60 ? (x() < START_X + 12 ? 0.2 : 0) : step < 90 ? 1 : 0 }),
    expect: (player, { camera: { pose } }) => [
      eventually('the player moves within the dead zone', () => player.x() > START_X + 12, { withinSeconds: 0.95 }),
      always('the camera holds still', () => equals(pose.x, START_X), { withinSeconds: 0.95 }),
      eventually('it lags behind a run', () => atLeast(player.x() - pose.x, 30)),
      atEnd('it rests with the player at the edge of the dead zone', () => near(player.x() - pose.x, 16, 0.01)),
    ],
  }),
  scene({
    id: 'camera:priority',
    subject: 'tuning:platformer/camera_priority',
    seconds: 3,
    setup: { custom: { ...hall, objects: [...hall.objects, WIDE_GOAL] } },
    controls: (step) => ({
      command: step === 1 && { type: 'spawn', object: 'Coin', x: 400, y: 400, cameraPriority: -1 },
      move: step > 60 ? 1 : 0,
    }),
    expect: (_, { camera: { pose } }) => [
      always('a lesser target is ignored', () => equals(pose.x, START_X), { withinSeconds: 1 }),
      atEnd('the reached goal outranks the player', () => near(pose.x, WIDE_GOAL.x + WIDE_GOAL.width / 2, 17)),
    ],
  }),
  scene({
    id: 'camera:clamping',
    subject: 'tuning:platformer/camera_margin',
    seconds: 4,
    map: HALL,
    controls: (step) => ({
      command: step < 120 ? standAt(8, TILE) : step === 120 && standAt(COLUMNS * TILE - 8, (ROWS - 1) * TILE),
    }),
    expect: (_, { camera: { pose } }) => [
      eventually('it shows 8 px past the top left', () => pose.x - 240 === -8 && pose.y - 135 === -8),
      always('it looks no further left', () => atLeast(pose.x - 240, -8)),
      always('it looks no further down', () => atMost(pose.y + 135, ROWS * TILE + 8)),
      atEnd('it shows 8 px past the right', () => equals(pose.x + 240, COLUMNS * TILE + 8)),
    ],
  }),
];
