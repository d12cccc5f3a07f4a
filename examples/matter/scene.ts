import Matter from 'matter-js';

const { Bodies, Body, Composite, Composites, Engine } = Matter;

export interface Scene {
  engine: Matter.Engine;
  ball: Matter.Body;
  crates: Matter.Body[];
}

/** A ball and a stack of crates, in a closed room. */
export function createScene(seed: number): Scene {
  const engine = Engine.create();
  const ball = Bodies.circle(100 + (seed % 50), 500, 30, { density: 0.004 });
  const stack = Composites.stack(500, 430, 2, 3, 0, 0, (x: number, y: number) => Bodies.rectangle(x, y, 40, 40));
  const walls = [
    Bodies.rectangle(400, 650, 1200, 200, { isStatic: true }),
    Bodies.rectangle(400, -100, 1200, 200, { isStatic: true }),
    Bodies.rectangle(-100, 300, 200, 1000, { isStatic: true }),
    Bodies.rectangle(900, 300, 200, 1000, { isStatic: true }),
  ];
  Composite.add(engine.world, [ball, stack, ...walls]);
  return { engine, ball, crates: stack.bodies };
}

/** `push` is from -1, for left, to 1. */
export function updateScene({ engine, ball }: Scene, push: number): void {
  Body.applyForce(ball, ball.position, { x: 0.02 * push, y: 0 });
  Engine.update(engine, 1000 / 60);
}
