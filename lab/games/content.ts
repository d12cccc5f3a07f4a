import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { contentFiles } from '../../content/files.ts';
import { arenaFormat } from '../../engine/arena/index.ts';
import { formatProblem, inspectContent, jsonSchemaOf, type Kinds, kindOf, type Problem } from '../../engine/index.ts';
import { inspectPlatformerContent, PLATFORMER_KINDS } from '../../engine/platformer/index.ts';
import { CLIENT_FORMAT } from '../../game/app/client-content.ts';
import { defineCommand, type Finding, LabError } from '../index.ts';
import { readText, writeWhole } from '../project/files.ts';

interface Folder {
  kinds: Kinds;
  inspect(files: Record<string, string>): { ids: string[]; problems: Problem[] };
  /** The kinds whose every definition needs a scenario with its own id. */
  tested: string[];
}

const FOLDERS: Record<string, Folder> = {
  arena: {
    kinds: arenaFormat.kinds,
    inspect: (files) => inspectContent(files, arenaFormat),
    tested: ['ship', 'weapon', 'enemy', 'adaptation', 'boss', 'upgrade', 'environment'],
  },
  platformer: { kinds: PLATFORMER_KINDS, inspect: inspectPlatformerContent, tested: ['object', 'level'] },
  client: { kinds: CLIENT_FORMAT.kinds, inspect: (files) => inspectContent(files, CLIENT_FORMAT), tested: [] },
};

function failure(id: string, problems: readonly Problem[]): Finding {
  const [message, ...details] = problems.map(formatProblem);
  return { id, status: 'failed', message, details, file: problems[0].file };
}

/** One finding for each id, and one for each file with a problem that belongs to no id. */
function check(name: string, { inspect, tested }: Folder, scenarios: ReadonlySet<string>): Finding[] {
  const { ids, problems } = inspect(contentFiles(name));
  const loose = problems.filter(({ id }) => id === undefined);
  const files = [...new Set(loose.map(({ file }) => file))];
  const ofIds = ids.map((id): Finding => {
    const own = problems.filter((problem) => problem.id === id);
    if (own.length > 0) return failure(id, own);
    if (!tested.includes(kindOf(id))) return { id, status: 'passed', message: 'valid' };
    if (scenarios.has(id)) return { id, status: 'passed', message: 'valid, and has a scenario' };
    return { id, status: 'failed', message: `has no scenario: declare one with this id under scenarios/${name}/` };
  });
  return [
    ...files.map((file) =>
      failure(
        file,
        loose.filter((problem) => problem.file === file),
      ),
    ),
    ...ofIds,
  ];
}

/** Keeps the JSON Schema that editors read in step with the zod types. */
function refreshSchema(root: string, name: string, folder: Folder): void {
  const file = join(root, 'content', name, 'schema.json');
  const text = `${JSON.stringify(jsonSchemaOf(folder))}\n`;
  if (!existsSync(file) || readText(file, file, 1 << 24).trim() !== text.trim()) writeWhole(file, text);
}

export default defineCommand<{ game?: string }>(async ({ game }, lab) => {
  const folders = Object.entries(FOLDERS).filter(([name]) => game === undefined || game === name);
  if (folders.length === 0) throw new LabError(`There is no content for "${game}".`);
  const scenarios = new Set((await lab.scenarios()).map(({ id }) => id));
  for (const [name, folder] of folders) refreshSchema(lab.root, name, folder);
  return lab.shard(folders.flatMap(([name, folder]) => check(name, folder, scenarios)));
});
