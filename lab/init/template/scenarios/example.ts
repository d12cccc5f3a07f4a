import { always, atLeast, atSecond, defineScenario, equals, eventually, type Game, when } from 'bullet-heaven/lab';
import type { Court, Input } from '../lab-example/game.js';

export default defineScenario<Game<Input, Court>, Input>({
  id: 'paddle',
  game: 'example',
  seconds: 4,
  input(run) {
    const { ball, paddle } = run.state();
    return { left: ball.x < paddle.x - 4, right: ball.x > paddle.x + 4 };
  },
  expect: (run) => [
    eventually('it returns the ball twice', () => atLeast(run.state().returns, 2)),
    always('it misses nothing', () => equals(run.state().misses, 0)),
  ],
  captures: { rally: when(atSecond(1.5)) },
});
