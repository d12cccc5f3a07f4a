import { atEnd, below, defineScenario, type Game } from 'bullet-heaven/lab';
import type { Pose } from '../planck.lab.ts';

export default defineScenario<Game<number, { bodies: Pose[] }>, number>({
  id: 'dominoes',
  seconds: 6,
  input: (_, { seconds }) => (seconds < 1 ? 1 : 0),
  expect: (run) => [atEnd('the last one lies flat', () => below(run.state().bodies[8].y, 0.3))],
});
