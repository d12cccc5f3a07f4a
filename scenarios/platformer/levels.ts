import { coinsIn } from '../../engine/platformer/index.ts';
import { atEnd, atSecond, equals, event, eventually, inOrder, never, times, when } from '../../lab/index.ts';
import { scene } from './scene.ts';

/** Each level, with the number of coins after which its idea is in view. */
const LEVELS = {
  'level:first_steps': 8,
  'level:mind_the_gap': 6,
  'level:light_touch': 5,
  'level:springboard': 7,
  'level:the_spire': 9,
};

export default [
  ...Object.entries(LEVELS).map(([id, coins]) =>
    scene({
      id,
      seconds: 40,
      setup: { level: id, single: true },
      bot: { skill: 1 },
      expect: (_, { progress, course }) => [
        never(event('died')),
        eventually(event('goalReached')),
        atEnd('has every coin', () => equals(progress.levelCoins, coinsIn(course.level))),
      ],
      captures: { midway: when(() => times(coins, event('collected'))) },
    }),
  ),
  scene({
    id: 'platformer:next_level',
    subject: 'object:goal',
    seconds: 14,
    bot: { skill: 1 },
    expect: (_, { progress, courses }) => [
      inOrder(event('goalReached'), event({ type: 'levelStarted', detail: 'level:mind_the_gap' })),
      atEnd("the first level's coins are kept", () => equals(progress.bankedCoins, coinsIn(courses[0].level))),
    ],
    captures: { pause: when(atSecond(2), { screen: 'pause' }) },
  }),
];
