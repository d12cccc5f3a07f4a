import { globSync } from 'tinyglobby';
import { BundleValues } from '../load/bundle-values.ts';
import { explainError } from '../load/explain-fault.ts';
import type { Pool } from '../pool/pool.ts';
import type { Finding, Found } from '../results/result.ts';
import { LOADING } from '../results/store.ts';
import { commandLine } from '../results/terminal.ts';
import type { Summary } from './declarations.ts';
import type { Project } from './project.ts';

export interface Entry extends Summary {
  game: string;
  file: string;
}

/** A project's scenarios and benchmarks, and a failure for each file that could not be read. */
export interface Catalogue {
  entries: Entry[];
  problems: Finding[];
}

const SUMMARIES = 'the lab: what the files declare';
const NOT_DECLARATIONS = ['**/*.{test,spec,long,d}.*', '**/node_modules'];

/** The failure of a file that cannot be loaded. Listing loads them all, and runs none. */
export function loadFailure(file: string, found: Omit<Found, 'status'>): Finding {
  return { id: file, file, variant: LOADING, status: 'failed', ...found, reproduce: commandLine('list') };
}

async function summariesOf(project: Project, pool: Pool, files: string[]): Promise<Summary[][]> {
  const bundle = await project.bundle(files);
  const known = new BundleValues(bundle).get<Summary[][]>(SUMMARIES);
  if (known) return known;
  const summaries = await pool.run('summariseFiles', bundle);
  new BundleValues(bundle).set(SUMMARIES, summaries);
  return summaries;
}

function gameOf({ games }: Project, { game }: Summary, file: string): string | undefined {
  if (game !== undefined) return games.includes(game) ? game : undefined;
  return games.length === 1 ? games[0] : file.split('/').find((folder) => games.includes(folder));
}

export async function readCatalogue(project: Project, pool: Pool): Promise<Catalogue> {
  const files = globSync(project.config.scenarios, { cwd: project.root, ignore: NOT_DECLARATIONS }).sort();
  const catalogue: Catalogue = { entries: [], problems: [] };
  if (files.length === 0) return catalogue;
  const complain = (file: string, message: string, details?: string[]): void => {
    catalogue.problems.push(loadFailure(file, { unchecked: true, message, details }));
  };
  const alone = (file: string): Promise<Summary[]> =>
    summariesOf(project, pool, [file]).then(
      ([summaries]) => summaries,
      (error) => {
        const { message, details } = explainError(error);
        complain(file, `${file} cannot be loaded: ${message}`, details);
        return [];
      },
    );
  // One bundle is far quicker. Only when it fails is each file tried alone, to find which are at fault.
  const byFile = await summariesOf(project, pool, files).catch(() => Promise.all(files.map(alone)));

  const seen = new Map<string, string>();
  for (const [index, file] of files.entries()) {
    for (const summary of byFile[index]) {
      const [game, key] = [gameOf(project, summary, file), `${summary.kind} ${summary.id}`];
      if (!game) complain(file, `${summary.id} needs a "game", one of: ${project.games.join(', ')}`);
      else if (seen.has(key)) complain(file, `${summary.id} is already declared in ${seen.get(key)}`);
      else catalogue.entries.push({ ...summary, game, file });
      seen.set(key, file);
    }
  }
  catalogue.problems.sort((a, b) => (a.id < b.id ? -1 : 1));
  return catalogue;
}
