import { defineGame } from 'bullet-heaven/lab';
import { bounceBalls, createPong, type Input, moveBalls, movePaddle } from './src/pong.js';

export default defineGame({
  stepsPerSecond: 60,
  create({ seed }) {
    const pong = createPong(seed);
    const step = (input: Input) => {
      movePaddle(pong, input);
      moveBalls(pong);
      bounceBalls(pong);
    };
    return { step, state: () => pong };
  },
  randomInput: (random) => ({ up: random() < 0.5, down: random() < 0.5 }),
  invariants: { 'the balls stay in the court': (pong) => pong.balls.every((ball) => Math.abs(ball.y) <= 100) },
});
