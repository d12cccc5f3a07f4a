import { afterAll, expect, test } from 'vitest';
import { Lab } from '../lab/lab.ts';
import { Project } from '../lab/project/project.ts';
import { terminalText } from '../lab/results/terminal.ts';
import { checkScenario } from '../lab/scenario/verb.ts';

const lab = new Lab(await Project.around(import.meta.dirname), { cwd: import.meta.dirname, workers: 1 });
const { entries, problems } = await lab.catalogue();
const scenarios = entries.filter(({ kind }) => kind === 'scenario');

afterAll(() => lab.close());

test('every file of scenarios can be read', () => {
  expect(problems).toEqual([]);
  expect(scenarios).not.toEqual([]);
});

for (const scenario of scenarios) {
  test(scenario.id, async () => {
    const finding = await checkScenario(lab, scenario, scenarios);
    expect(finding.status, terminalText([finding])).toBe('passed');
  });
}
