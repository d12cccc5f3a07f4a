import { defineGame } from 'bullet-heaven/lab';

// An untidy game: it counts in a module, keeps a private field, and reads the clock and Math.random.
let nextId = 0;

class Shooter {
  x = 20;
  firedAt = 0;
  bullets = [];
  #steps = 0;

  step({ right }) {
    if (right) this.x += 1;
    for (const bullet of this.bullets) bullet.y -= 2;
    if (this.#steps++ % 10 > 0) return;
    this.bullets.push({ id: nextId++, x: this.x + Math.floor(8 * Math.random()), y: 80 });
    this.firedAt = Date.now();
  }

  state() {
    return this;
  }
}

export default defineGame({
  stepsPerSecond: 60,
  virtual: true,
  create: ({ setup }) => Object.assign(new Shooter(), setup),
  idleInput: { right: false },
  randomInput: (random) => ({ right: random() < 0.5 }),
  page: './index.html',
  viewport: [160, 90],
  screens: ['menu'],
});
