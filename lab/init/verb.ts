import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { LabError } from '../error.ts';
import { Lab } from '../lab.ts';
import { foldersUpFrom, packageFile } from '../load/package.ts';
import { pathFrom, writeWhole } from '../project/files.ts';
import { Project } from '../project/project.ts';
import { configFileIn } from '../project/root.ts';
import record from '../replay/record-verb.ts';
import type { Finding } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';

const TEMPLATE = 'lab/init/template';
const RENAMED: Record<string, string> = { 'workflow.yml': '.github/workflows/lab.yml' };

/** The nearest package, unless that lies outside the repository that the command was typed in. */
function rootFor(cwd: string): string {
  const isRoot = (folder: string): boolean => ['package.json', '.git'].some((name) => existsSync(join(folder, name)));
  return foldersUpFrom(cwd).find(isRoot) ?? cwd;
}

function ignoreOutput(root: string): void {
  const file = join(root, '.gitignore');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const missing = ['node_modules', 'reports'].filter((name) => !new RegExp(`^/?${name}/?\\s*$`, 'm').test(text));
  const lines = missing.map((name) => `${name}/\n`).join('');
  if (lines) appendFileSync(file, /(^|\n)$/.test(text) ? lines : `\n${lines}`);
}

async function recordExample(root: string): Promise<Finding[]> {
  const lab = new Lab(await Project.around(root), { cwd: root });
  return record(lab, { game: 'example', name: 'smoke', seed: 1, steps: 600, skill: 1 }).finally(() => lab.close());
}

/** Writes a config, a small game with a scenario and a replay, and a workflow. It replaces nothing. */
export async function withoutProject(cwd: string): Promise<Finding[]> {
  const root = rootFor(cwd);
  const config = configFileIn(root);
  if (config) throw new LabError(`${root} has a ${basename(config)} already. Nothing was written.`);
  const files = globSync('**', { cwd: packageFile(TEMPLATE) })
    .sort()
    .map((source) => ({ source, target: RENAMED[source] ?? source }));
  const taken = [...files.map(({ target }) => target), 'replays/example'].filter((file) =>
    existsSync(join(root, file)),
  );
  if (taken.length > 0) throw new LabError(`These are in the way: ${taken.join(', ')}. Nothing was written.`);

  for (const { source, target } of files)
    writeWhole(join(root, target), readFileSync(packageFile(`${TEMPLATE}/${source}`)));
  ignoreOutput(root);
  const next = [
    'scenario --all',
    'replay --all',
    'fuzz example',
    'bench --update',
    'visual --all --update',
    'report --open',
  ];
  const details = [
    ...files.map(({ target }) => `  ${pathFrom(cwd, join(root, target))}`),
    'Try these, and commit replays/ and baselines/, which the workflow checks against:',
    ...next.map((words) => `  ${commandLine(...words.split(' '))}`),
  ];
  const written: Finding = {
    id: 'init',
    status: 'passed',
    message: 'wrote a config, an example game and a workflow',
    details,
  };
  return [...(await recordExample(root)), written];
}
