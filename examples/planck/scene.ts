import { type Body, Box, Circle, Edge, World } from 'planck';

export interface Scene {
  world: World;
  /** The ball, then the dominoes from left to right. */
  bodies: Body[];
}

/** A ball and a row of dominoes, on the ground. */
export function createScene(seed: number): Scene {
  const world = new World({ gravity: { x: 0, y: -10 } });
  world.createBody().createFixture(new Edge({ x: -5000, y: 0 }, { x: 5000, y: 0 }));
  const ball = world.createDynamicBody({ x: -3 - (seed % 10) / 10, y: 1 });
  ball.createFixture(new Circle(1), { density: 1 });
  const dominoes = Array.from({ length: 8 }, (_, index) => {
    const domino = world.createDynamicBody({ x: index, y: 1 });
    domino.createFixture(new Box(0.1, 1), { density: 2, friction: 0.5 });
    return domino;
  });
  return { world, bodies: [ball, ...dominoes] };
}

/** `push` is from -1, for left, to 1. */
export function updateScene({ world, bodies: [ball] }: Scene, push: number): void {
  ball.applyForceToCenter({ x: 20 * push, y: 0 });
  world.step(1 / 60);
}
