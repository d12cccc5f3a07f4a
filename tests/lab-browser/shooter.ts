import { join } from 'node:path';
import { Sandbox } from '../lab/sandbox.ts';

export const VOLLEY = 'baselines/visual/shooter/gun-fire@volley';

/** A project with someone else's game and page. */
export const shooter = (files = {}) => new Sandbox(files, join(import.meta.dirname, 'shooter'));

/** A file of scenarios, each with a setup and some captures after its first step. */
export function scenarios(setups: Record<string, object>, names = ['shot']) {
  return `import { atSecond, defineScenario, eventually, when } from 'bullet-heaven/lab';
export default Object.entries(${JSON.stringify(setups)}).map(([id, setup]) => defineScenario({
  id, setup, seconds: 1,
  expect: (run) => [eventually('it fires', () => run.bullets.length > 0)],
  captures: Object.fromEntries(${JSON.stringify(names)}.map((name) => [name, when(atSecond(setup.at ?? 0.5))])),
}));`;
}

export const byId = ({ results }) => Object.fromEntries(results.map((result) => [result.id, result]));
