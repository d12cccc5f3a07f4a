import { defineGame } from 'bullet-heaven/lab';
import { createCourt, type Input, updateCourt, WIDTH } from './game.js';

export default defineGame({
  stepsPerSecond: 60,
  create({ seed, inert }) {
    const court = createCourt(seed);
    // `lab scenario --control` asks for the subject of a scenario to be switched off.
    if (inert === 'paddle') court.paddle.y = Infinity;
    return {
      step: (input: Input) => updateCourt(court, input),
      state: () => court,
      outcome: () => ({ returns: court.returns, misses: court.misses }),
    };
  },
  randomInput: (random) => ({ left: random() < 0.5, right: random() < 0.5 }),
  invariants: { 'the ball stays between the walls': ({ ball }) => ball.x >= 0 && ball.x <= WIDTH },
  page: './index.html',
});
