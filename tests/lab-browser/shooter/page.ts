import { attach } from 'bullet-heaven/lab';
import game from './shooter.lab.ts';

const { ground } = await (await fetch('/theme.json')).json();
const context = document.querySelector('canvas').getContext('2d');

function render({ x, bullets }) {
  context.fillStyle = ground;
  context.fillRect(0, 0, 160, 90);
  context.fillStyle = '#ffffff';
  context.fillRect(x, 84, 10 + 20 * Math.random(), 4);
  context.fillStyle = '#1c1c28';
  for (const bullet of bullets) context.fillRect(bullet.x, bullet.y, 4, 4);
}

function show() {
  document.body.insertAdjacentHTML('beforeend', '<b style="position: fixed; inset: 20px; background: teal">Play</b>');
}

let right = false;
addEventListener('keydown', ({ code }) => {
  right ||= code === 'ArrowRight';
});

const run = await attach(game, { render, show });
globalThis.run = run;
requestAnimationFrame(function frame() {
  run.step({ right });
  render(run);
  requestAnimationFrame(frame);
});
