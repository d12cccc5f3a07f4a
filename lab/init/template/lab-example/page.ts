// The game's own page. `attach` lets the lab step it for captures, and records real play: F8 saves the replay.
import { attach } from 'bullet-heaven/lab';
import game from './example.lab.js';
import { type Court, HEIGHT, PADDLE_REACH, WIDTH } from './game.js';

const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;

function draw({ ball, paddle }: Court): void {
  context.fillStyle = '#1c2230';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#7fe3ff';
  context.fillRect(paddle.x - PADDLE_REACH, paddle.y + 4, 2 * PADDLE_REACH, 6);
  context.fillRect(ball.x - 4, ball.y - 4, 8, 8);
}

const held = new Set<string>();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

attach(game, { name: 'example', render: (run) => draw(run.state()) }).then((run) => {
  setInterval(() => {
    run.step({ left: held.has('ArrowLeft'), right: held.has('ArrowRight') });
    draw(run.state());
  }, 1000 / game.stepsPerSecond);
});
