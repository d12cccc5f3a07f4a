import { defineGame } from 'bullet-heaven/lab';
import { createScene, updateScene } from './scene.ts';

// The state is Matter's own objects, with all of their cycles. It numbers its bodies from a counter in a module, which
// is harmless because each run gets fresh modules. It also times its steps, which the lab is told to ignore.
export default defineGame({
  stepsPerSecond: 60,
  create({ seed }) {
    const scene = createScene(seed);
    return { step: (push: number) => updateScene(scene, push), state: () => scene };
  },
  randomInput: (random) => Math.round(random() * 2 - 1),
  ignore: ['engine.timing.lastElapsed'],
  invariants: { 'the ball stays in the room': ({ ball }) => ball.position.x > 0 && ball.position.x < 800 },
});
