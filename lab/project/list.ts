import type { Lab } from '../lab.ts';
import { suiteReplays } from '../replay/files.ts';
import type { Finding } from '../results/result.ts';
import { declaredCaptures } from '../visual/captures.ts';
import { type Selection, select } from './select.ts';

export default async function list(lab: Lab, selection: Selection): Promise<Finding[]> {
  const { entries, problems } = await lab.catalogue();
  const { captures, problems: adapters } = await declaredCaptures(lab, selection.game);
  const item = (kind: Finding['kind'], { id, game, file }: Pick<Finding, 'id' | 'game' | 'file'>): Finding => ({
    id,
    status: 'passed',
    message: file ?? '',
    kind,
    game,
    file,
  });
  const scenarios = entries.filter(({ kind }) => kind === 'scenario');
  const items = [
    ...lab.project.games.map((game) =>
      item('game', { id: game, game, file: lab.project.adapterOf(game).replace(/^\.\//, '') }),
    ),
    ...scenarios.map((entry) => item('scenario', entry)),
    ...suiteReplays(lab.root).map((replay) => item('replay', replay)),
    ...entries.filter(({ kind }) => kind === 'bench').map((entry) => item('bench', entry)),
    ...captures.map((capture) => item('capture', capture)),
  ];
  return [...select(items, { ...selection, all: !selection.selectors?.length }, 'item'), ...problems, ...adapters];
}
