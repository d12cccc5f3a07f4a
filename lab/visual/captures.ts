import type { Lab } from '../lab.ts';
import { explainError } from '../load/explain-fault.ts';
import { type Entry, loadFailure } from '../project/catalogue.ts';
import type { Finding } from '../results/result.ts';

/** A picture that is declared: a moment of a scenario, or else one of an adapter's screens. */
export interface Capture {
  id: string;
  game: string;
  file: string;
  name: string;
  scenario?: Entry;
}

/** Every capture of one game or of all, and a failure for each adapter that could not be asked for its screens. */
export async function declaredCaptures(lab: Lab, only?: string): Promise<{ captures: Capture[]; problems: Finding[] }> {
  const { project, pool } = lab;
  const { entries } = await lab.catalogue();
  const [captures, problems]: [Capture[], Finding[]] = [[], []];
  for (const game of only === undefined ? project.games : [only]) {
    const file = project.adapterOf(game).replace(/^\.\//, '');
    try {
      const { screens = [] } = await pool.run('describeGame', await project.gameBundle(game));
      captures.push(...screens.map((name) => ({ id: `${game}@${name}`, game, file, name })));
    } catch (error) {
      problems.push(loadFailure(file, { game, ...explainError(error) }));
    }
    for (const scenario of entries.filter((entry) => entry.game === game)) {
      const { id, file } = scenario;
      captures.push(...scenario.captures.map((name) => ({ id: `${id}@${name}`, game, file, name, scenario })));
    }
  }
  return { captures, problems };
}
