import { defineGame } from 'bullet-heaven/lab';
import type { Body } from 'planck';
import { createScene, updateScene } from './scene.ts';

export type Pose = { x: number; y: number; angle: number; vx: number; vy: number; spin: number };

function poseOf(body: Body): Pose {
  const [{ x, y }, velocity] = [body.getPosition(), body.getLinearVelocity()];
  return { x, y, angle: body.getAngle(), vx: velocity.x, vy: velocity.y, spin: body.getAngularVelocity() };
}

// The state is a projection, read through the engine's interface, as it would have to be for a WebAssembly engine.
export default defineGame({
  stepsPerSecond: 60,
  create({ seed }) {
    const scene = createScene(seed);
    return { step: (push: number) => updateScene(scene, push), state: () => ({ bodies: scene.bodies.map(poseOf) }) };
  },
  randomInput: (random) => Math.round(random() * 2 - 0.7),
  invariants: { 'nothing falls through the ground': ({ bodies }) => bodies.every(({ y }) => y > 0) },
});
