import type { Slot } from '../../engine/core/handle.ts';
import { always, atEnd, between, condition, equals, event, eventually, inOrder, never } from '../../lab/index.ts';
import { scene, standAt, TILE } from './scene.ts';

/** Objects take slots in reading order, after the player. */
const FIRST_OBJECT = 1 as Slot;

export default [
  scene({
    id: 'object:player',
    seconds: 2,
    map: ['...P', '#####...#'],
    controls: () => ({ move: 1 }),
    expect: (player, { progress }) => [
      eventually('starts on its spawn', () => Math.abs(player.x() - 3.5 * TILE) < 1, { withinSeconds: 0.02 }),
      inOrder(
        event({ type: 'died', where: ({ object }) => object === undefined }, 'dies by a fall'),
        event('levelStarted'),
      ),
      always('is back on the spawn in the step of its death', ({ events }) =>
        events.every(({ type }) => type !== 'died' || (player.x() === 3.5 * TILE && progress.deaths > 0)),
      ),
    ],
  }),
  scene({
    id: 'object:coin',
    seconds: 1,
    map: ['......o', '', '.P.o.o', '################'],
    controls: () => ({ move: 1 }),
    expect: (_, { progress, store }) => [
      eventually(event({ type: 'collected', object: 'object:coin' })),
      atEnd('the two on its way count once each', () => equals(progress.levelCoins, 2)),
      atEnd('only the player and the high coin are left', () => equals(store.living().length, 2)),
    ],
  }),
  scene({
    id: 'object:enemy_basic',
    seconds: 5,
    map: ['P.#..E', '#.######..'],
    expect: (_, { transform }) => {
      const x = (): number => transform.x[FIRST_OBJECT];
      return [
        inOrder(
          event({ type: 'turned', where: () => x() === 3 * TILE + 7 }, 'turns at the wall'),
          event({ type: 'turned', where: () => x() > 8 * TILE - 8 }, 'turns at the ledge'),
        ),
        always('stays on its platform', () => between(x(), 3 * TILE + 7, 8 * TILE - 7)),
      ];
    },
  }),
  scene({
    id: 'object:enemy_basic/stomp',
    subject: 'object:enemy_basic',
    seconds: 2,
    map: ['..P', '', '.#E#', '#####'],
    controls: () => ({ jump: true }),
    expect: (player, { store }) => [
      inOrder(
        event({ type: 'stomped', object: 'object:enemy_basic' }),
        condition('bounces five tiles above the floor', () => player.feet() < -2 * TILE),
      ),
      never(event('died')),
      atEnd('the enemy is gone', () => equals(store.living().length, 1)),
    ],
  }),
  scene({
    id: 'object:enemy_basic/bite',
    subject: 'object:enemy_basic',
    seconds: 2,
    map: ['.P...E', '########'],
    expect: () => [eventually(event({ type: 'died', object: 'object:enemy_basic' })), never(event('stomped'))],
  }),
  scene({
    id: 'object:hazard',
    seconds: 1.5,
    map: ['.P.o..^', '##########'],
    // It waits with 3 px of itself in the spikes' box, which is forgiven, and then walks on.
    controls: (step) => ({
      move: step < 15 || (step >= 60 && step < 65) ? 1 : 0,
      command: step === 30 && standAt(6 * TILE - 3, TILE),
    }),
    expect: (_, { progress, store }) => [
      never(event('died'), { withinSeconds: 1 }),
      inOrder(event('collected'), event({ type: 'died', object: 'object:hazard' }), event('levelStarted')),
      atEnd('the death is counted', () => equals(progress.deaths, 1)),
      atEnd('the coin is back', () => progress.levelCoins === 0 && store.living().length === 3),
    ],
  }),
  scene({
    id: 'object:goal',
    seconds: 2,
    map: ['.P...G', '##########'],
    controls: () => ({ move: 1 }),
    expect: (_, { world: { flow }, progress }) => [
      inOrder(
        event({ type: 'goalReached', object: 'object:goal' }),
        condition('a transition begins', () => flow.record.phase === 'transition'),
        condition('the run is won', () => flow.record.phase === 'victory'),
      ),
      atEnd('the clock stopped at the goal', () => equals(progress.steps, progress.splits[0])),
    ],
  }),
];
