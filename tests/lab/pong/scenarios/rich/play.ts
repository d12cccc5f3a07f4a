import { always, atMost, defineBenchmark, defineScenario, event, eventually, when } from 'bullet-heaven/lab';

export default [
  defineScenario({
    id: 'wall',
    seconds: 3,
    expect: (run) => [
      eventually(event('scored')),
      always('the ball is within the walls', () => atMost(run.state().balls[0].x, 150)),
    ],
    captures: { point: when(event('scored')) },
  }),
  defineScenario({
    id: 'paddle',
    seconds: 1,
    input: (_, { step }) => ({ up: step <= 10, down: false }),
    expect: (run) => [eventually('it has risen by 20', () => run.state().left.y === 20)],
  }),
  defineBenchmark({
    id: 'rally',
    bodies: 200,
    setup: ({ bodies }) => ({ balls: bodies }),
    warmUpSteps: 200,
    steps: 200,
    peers: { idle: () => ({ step() {} }) },
  }),
];
