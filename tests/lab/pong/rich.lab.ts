import { defineGame } from 'bullet-heaven/lab';
import { bounceBalls, createPong, type Input, moveBalls, movePaddle } from './src/pong.js';

/** The same game, offering everything that an adapter can. */
export default defineGame({
  stepsPerSecond: 60,
  create({ seed, setup, inert }) {
    const pong = createPong(seed, setup?.balls);
    const left = pong.players.get('left');
    const systems = { movePaddle, moveBalls, ...(inert !== 'wall' && { bounceBalls }) };
    const names = Object.keys(systems);
    let [observer, moves, scored] = [undefined, 0, false];
    return {
      step(input: Input) {
        const before = left.score;
        for (let i = 0; i < names.length; i++) {
          systems[names[i]](pong, input);
          observer?.(names[i]);
        }
        moves += pong.balls.length;
        scored = left.score > before;
      },
      state: () => ({ time: pong.time, balls: pong.balls, left }),
      snapshot: () => ({ time: pong.time, balls: pong.balls, left }),
      restore(saved) {
        pong.time = saved.time;
        Object.assign(left, saved.left);
        for (const [index, ball] of pong.balls.entries()) Object.assign(ball, saved.balls[index]);
      },
      outcome: () => ({ result: left.score >= 8 ? 'victory' : 'unfinished', score: left.score }),
      events: () => (scored ? [{ type: 'scored', subject: 'player#1', amount: left.score }] : []),
      counters: () => ({ moves }),
      observeSystems(next) {
        observer = next;
      },
    };
  },
  idleInput: { up: false, down: false },
  randomInput: (random) => ({ up: random() < 0.5, down: random() < 0.5 }),
  bot: (run) => () => ({ up: run.state().balls[0].y > run.state().left.y, down: false }),
});
