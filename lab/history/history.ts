import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { LabError } from '../error.ts';
import { foldersUpFrom } from '../load/package.ts';
import { pathFrom } from '../project/files.ts';
import { Project } from '../project/project.ts';
import { configFileIn } from '../project/root.ts';
import { removeTemporary, temporaryFolder } from '../project/temporary.ts';
import { short } from '../results/words.ts';
import { provideDependencies } from './dependencies.ts';
import { git } from './git.ts';

/** Where a file stands in git. `shallow` means that the commit that last changed it may be one that was not fetched. */
export type LastChange =
  | { kind: 'no-repository' | 'uncommitted' }
  | { kind: 'commit' | 'shallow'; commit: string /** Whether the file has changed since. */; edited: boolean };

export interface OldProject {
  commit: string;
  project: Project;
  notes: string[];
}

export const DEEPEN = 'Run `git fetch --unshallow` (in GitHub Actions, check out with `fetch-depth: 0`)';

/** The project's earlier commits. Each is checked out once, outside the working tree, and removed at the end. */
export class History {
  private readonly root: string;
  private readonly progress: (text: string) => void;
  private readonly checkouts = new Map<string, Promise<OldProject>>();
  private readonly folders: string[] = [];

  constructor(root: string, progress: (text: string) => void) {
    this.root = root;
    this.progress = progress;
  }

  async commitOf(ref: string): Promise<string> {
    const commit = await git(this.root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
    if (commit) return commit;
    const shallow = await git(this.root, ['rev-parse', '--is-shallow-repository']);
    if (shallow === undefined) throw new LabError(`"${ref}" cannot be found: the project is not in a git repository.`);
    throw new LabError(
      `"${ref}" is not a commit of this repository.${shallow === 'true' ? ` It is a shallow clone. ${DEEPEN}.` : ''}`,
    );
  }

  async lastChange(file: string): Promise<LastChange> {
    const shallowFile = await git(this.root, ['rev-parse', '--git-path', 'shallow']);
    if (shallowFile === undefined) {
      const top = foldersUpFrom(this.root).find((folder) => existsSync(join(folder, '.git')));
      if (top === undefined || (await git(this.root, ['--version'])) === undefined) return { kind: 'no-repository' };
      // In a container the checkout often has another owner. Passing for that would switch off the gate on time.
      throw new LabError(`git refuses to read the repository at ${top}. \`git status\` says why.`);
    }
    const commit = await git(this.root, ['log', '-1', '--no-show-signature', '--format=%H', '--', file]);
    if (!commit) return { kind: 'uncommitted' };
    const edited = (await git(this.root, ['status', '--porcelain', '--', file])) !== '';
    const edges = resolve(this.root, shallowFile);
    return {
      kind: existsSync(edges) && readFileSync(edges, 'utf8').includes(commit) ? 'shallow' : 'commit',
      commit,
      edited,
    };
  }

  /** Throws a `LabError` if the commit has no project. */
  checkOut(commit: string): Promise<OldProject> {
    if (!this.checkouts.has(commit)) this.checkouts.set(commit, this.extract(commit));
    return this.checkouts.get(commit) as Promise<OldProject>;
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const folder of this.folders.splice(0)) removeTemporary(folder);
  };

  private async extract(commit: string): Promise<OldProject> {
    this.progress(`Checking out ${short(commit)}`);
    const folder = temporaryFolder('lab-commit-');
    if (this.folders.push(folder) === 1) process.on('exit', this.close);
    const below = ((await git(this.root, ['rev-parse', '--show-prefix'])) ?? '').split('/').filter(Boolean);
    const todays = foldersUpFrom(this.root).slice(0, below.length + 1);
    const root = join(folder, 'tree', ...below);
    // An index of its own leaves the repository untouched.
    const inTop = (...args: string[]): Promise<unknown> =>
      git(todays[below.length], args, { GIT_INDEX_FILE: join(folder, 'index') });
    const prefix = `--prefix=${join(folder, 'tree').replaceAll('\\', '/')}/`;
    if (
      (await inTop('read-tree', commit)) === undefined ||
      (await inTop('checkout-index', '--all', prefix)) === undefined
    ) {
      throw new LabError(`git could not check out ${short(commit)}`);
    }
    const configFile = configFileIn(root);
    if (!configFile) throw new LabError(`${short(commit)} has no lab.config.ts`);
    const olds = foldersUpFrom(root);
    const notes: string[] = [];
    const [oldTop, top] = [olds[below.length], realpathSync(todays[below.length])];
    const inOldTree = (path: string): string | undefined => {
      const inside = pathFrom(top, path);
      const isOwn = !isAbsolute(inside) && !/(^|\/)(\.\.|node_modules)(\/|$)/.test(inside);
      return isOwn && existsSync(join(oldTop, inside)) ? join(oldTop, inside) : undefined;
    };
    for (let level = below.length; level >= 0; level--) {
      const note = await provideDependencies(olds[level], todays[level], inOldTree);
      if (note) notes.push(note);
    }
    return { commit, notes, project: await Project.at(configFile, join(folder, 'bundles')) };
  }
}
