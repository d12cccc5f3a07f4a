import { atSecond, defineScenario, eventually, when } from 'bullet-heaven/lab';

export default defineScenario({
  id: 'gun:fire',
  seconds: 1,
  expect: (run) => [eventually('it fires thrice', () => run.bullets.length === 3)],
  captures: { volley: when(atSecond(0.5)) },
});
