import { above, defineScenario, eventually, type Game } from 'bullet-heaven/lab';
import type { Scene } from '../scene.ts';

export default defineScenario<Game<number, Scene>, number>({
  id: 'crates',
  seconds: 2,
  input: 1,
  expect: (run) => [eventually('the ball shifts a crate', () => above(run.state().crates[0].position.x, 525))],
});
