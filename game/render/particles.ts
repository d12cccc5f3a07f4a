import { TAU } from '../../engine/core/math.ts';
import { RandomStream } from '../../engine/core/random.ts';
import { HALO } from './atlas.ts';
import { arc } from './figures.ts';
import { mixColours, WHITE } from './palette.ts';
import type { Colour, Pen } from './pen.ts';
import type { Scene } from './scene.ts';

export const MOST_PARTICLES = 2048;
/** The share of its speed that a spark loses, as a rate for each second. */
const DRAG = 3;
const MEAN_SECONDS = 0.6;
const BOLT_PIECES = 6;

type Kind = 'spark' | 'splinter' | 'ring' | 'halo' | 'bolt' | 'number';

/** Its place at any time follows from these values, so a particle costs nothing between frames. */
class Particle {
  kind: Kind = 'spark';
  bornAt = -1e9;
  seconds = 1;
  x = 0;
  y = 0;
  /** A spark's velocity, a bolt's span, or in `dx` the value of a number. */
  dx = 0;
  dy = 0;
  size = 0;
  colour: Colour = 0;
}

/** Cosmetic effects, on the run's own clock and random stream. At the cap the oldest gives way. */
export class Particles {
  /** In seconds. */
  now = 0;
  /** How many were alive in the last frame. */
  alive = 0;
  /** About how many are alive now. It counts steps and not frames, so that what it decides is the same at any rate. */
  load = 0;
  readonly random: RandomStream;
  private readonly pool = Array.from({ length: MOST_PARTICLES }, () => new Particle());
  private next = 0;

  constructor(seed: number) {
    this.random = new RandomStream(seed, 'cosmetics');
  }

  age(seconds: number): void {
    this.now += seconds;
    this.load *= 1 - seconds / MEAN_SECONDS;
  }

  /** Throws sparks within `spread` radians about `angle`. A count that is not whole is met on average. */
  sparks(x: number, y: number, colour: Colour, count: number, speed: number, angle = 0, spread = TAU): void {
    const { random } = this;
    for (let left = count - random.next(); left > 0; left--) {
      const spark = this.add('spark', x, y, colour, 0, random.between(0.4, 1.05));
      const way = angle + (random.next() - 0.5) * spread;
      const pace = speed * Math.sqrt(random.between(0.04, 1));
      spark.dx = Math.cos(way) * pace;
      spark.dy = Math.sin(way) * pace;
    }
  }

  /** Breaks an outline of this radius into pieces that tumble away. */
  splinters(x: number, y: number, colour: Colour, count: number, radius: number): void {
    const { random } = this;
    const first = random.between(0, TAU);
    for (let i = 0; i < count; i++) {
      const splinter = this.add('splinter', x, y, colour, radius, random.between(0.5, 1));
      const pace = random.between(4, 12) * Math.sqrt(radius);
      splinter.dx = Math.cos(first + (TAU * i) / count) * pace;
      splinter.dy = Math.sin(first + (TAU * i) / count) * pace;
    }
  }

  ring(x: number, y: number, colour: Colour, radius: number, seconds = 0.35): void {
    this.add('ring', x, y, colour, radius, seconds);
  }

  halo(x: number, y: number, colour: Colour, radius: number, seconds = 0.25): void {
    this.add('halo', x, y, colour, radius, seconds);
  }

  bolt(x: number, y: number, toX: number, toY: number, colour: Colour): void {
    const bolt = this.add('bolt', x, y, colour, this.random.between(1, 99), 0.2);
    bolt.dx = toX - x;
    bolt.dy = toY - y;
  }

  number(x: number, y: number, colour: Colour, size: number, value: number): void {
    this.add('number', x + this.random.between(-size, size), y, colour, size, 0.6).dx = Math.ceil(value);
  }

  draw(scene: Scene, time: number): void {
    // The more there are, the dimmer each is, so that a massacre does not white out the fight.
    const strength = Math.min(1, 0.3 + 170 / (this.load + 1));
    scene.pen.on(scene.layers.particles);
    this.alive = 0;
    for (const particle of this.pool) {
      const age = Math.max(0, time - particle.bornAt);
      if (age >= particle.seconds) continue;
      this.alive++;
      DRAW[particle.kind](scene, particle, age, (1 - age / particle.seconds) * strength);
    }
  }

  private add(kind: Kind, x: number, y: number, colour: Colour, size: number, seconds: number): Particle {
    const particle = this.pool[this.next++ % MOST_PARTICLES];
    this.load++;
    particle.kind = kind;
    particle.bornAt = this.now;
    particle.seconds = seconds;
    particle.x = x;
    particle.y = y;
    particle.colour = colour;
    particle.size = size;
    return particle;
  }
}

const DRAW: Record<Kind, (scene: Scene, particle: Particle, age: number, alpha: number) => void> = {
  spark({ pen }, { x, y, dx, dy, colour }, age, alpha) {
    const pace = Math.exp(-DRAG * age);
    const head = (1 - pace) / DRAG;
    const tail = Math.max(0, head - 0.008 - pace * 0.085, head * 0.4);
    pen.ink(mixColours(colour, WHITE, pace * pace * 0.25), alpha * Math.min(1.8, 0.5 + age * 12), 1, 1, 0.9);
    pen.line(x + dx * tail, y + dy * tail, x + dx * head, y + dy * head, 0, 0.15);
  },
  splinter({ pen }, { x, y, dx, dy, size, colour }, age, alpha) {
    const travel = (1 - Math.exp(-DRAG * age)) / DRAG + (0.7 * size) / Math.hypot(dx, dy);
    const angle = Math.atan2(dx, -dy) + (age * dx) / Math.sqrt(size);
    const halfX = Math.cos(angle) * size * 0.45;
    const halfY = Math.sin(angle) * size * 0.45;
    pen.ink(colour, alpha * 1.3, 0.8, 1, 1.1);
    pen.line(x + dx * travel - halfX, y + dy * travel - halfY, x + dx * travel + halfX, y + dy * travel + halfY);
  },
  ring({ pen }, { x, y, size, colour, seconds }, age, alpha) {
    arc(pen.ink(colour, alpha * alpha, 0.8, 1, 0.5 + alpha), x, y, size * (1 - 0.8 * (1 - age / seconds) ** 3));
  },
  halo({ pen }, { x, y, size, colour }, _age, alpha) {
    pen.ink(colour, alpha * 0.6, 0, 1, 0).shape(HALO, x, y, size);
  },
  bolt({ pen }, particle, _age, alpha) {
    drawBolt(pen.ink(mixColours(particle.colour, WHITE, 0.5), alpha * 1.4), particle);
  },
  number({ pen, atlas, view }, { x, y, dx, size, colour }, age, alpha) {
    const digits = String(dx);
    const risen = y - view.ySign * size * (2 + age * 5);
    pen.ink(colour, alpha * 2, 0);
    for (let i = 0; i < digits.length; i++) {
      pen.shape(atlas.mark(`shape:digit/${digits[i]}`), x + (i - (digits.length - 1) / 2) * size * 1.6, risen, size);
    }
  },
};

function drawBolt(pen: Pen, { x, y, dx, dy, size: phase }: Particle): void {
  let fromX = x;
  let fromY = y;
  for (let i = 1; i <= BOLT_PIECES; i++) {
    const stray = i < BOLT_PIECES ? Math.sin(phase * i * i) * 0.11 : 0;
    const toX = x + (dx * i) / BOLT_PIECES - dy * stray;
    const toY = y + (dy * i) / BOLT_PIECES + dx * stray;
    pen.line(fromX, fromY, toX, toY);
    fromX = toX;
    fromY = toY;
  }
}
