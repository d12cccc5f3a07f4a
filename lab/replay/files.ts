import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { readReplay } from '../../engine/replay/read.ts';
import { MAX_REPLAY_BYTES, type Replay } from '../../engine/replay/replay.ts';
import { writeReplay } from '../../engine/replay/write.ts';
import { LabError } from '../error.ts';
import { pathFrom, readText, writeWhole } from '../project/files.ts';
import type { Project } from '../project/project.ts';
import { type Selection, select } from '../project/select.ts';
import { fileNameFor } from '../results/store.ts';
import { UNNAMED_GAME } from './unnamed.ts';

export const REPLAY_SUFFIX = '.replay.json';

export interface ReplayFile {
  id: string;
  /** From the project's root. */
  file: string;
  /** The folder that it lies in, for one of the suite. */
  game?: string;
}

/** The replays in `replays/GAME/`. Any JSON file there counts, so that none is passed over for its name. */
export function suiteReplays(root: string): ReplayFile[] {
  return globSync('**/*.json', { cwd: join(root, 'replays') })
    .sort()
    .map((path) => ({
      id: path.replace(/(\.replay)?\.json$/, ''),
      file: `replays/${path}`,
      game: path.includes('/') ? path.split('/')[0] : undefined,
    }));
}

/** The replays that a command names. A selector may also be the path of a file, such as one that a player exported. */
export function selectReplays({ root, cwd }: { root: string; cwd: string }, selection: Selection): ReplayFile[] {
  const suite = suiteReplays(root);
  const { selectors = [], all } = selection;
  const pathOf = (word: string): string | undefined =>
    [cwd, root]
      .map((folder) => resolve(folder, word))
      .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const isPath = (word: string): boolean =>
    !suite.some(({ id }) => id === word) && (pathOf(word) !== undefined || word.endsWith('.json'));
  const files = selectors.filter(isPath).map((word) => pathFrom(root, pathOf(word) ?? resolve(cwd, word)));
  const ids = selectors.filter((word) => !isPath(word));
  const byId =
    files.length > 0 && ids.length === 0 && !all ? [] : select(suite, { ...selection, selectors: ids }, 'replay');
  const byPath = [...new Set(files)].map((file) => suite.find((replay) => replay.file === file) ?? { id: file, file });
  return [...new Set([...byId, ...byPath])];
}

/** A replay that names no game is of `game`, or of the project's only one. */
export function loadReplay({ root, games }: Project, file: string, game?: string): Replay {
  const replay = readReplay(readText(resolve(root, file), file, MAX_REPLAY_BYTES), file);
  if (replay.game !== UNNAMED_GAME) return replay;
  if (game === undefined && games.length !== 1)
    throw new LabError(`${file} does not name its game. Give --game, and give attach a \`name\` for later recordings.`);
  return { ...replay, game: game ?? games[0] };
}

export function saveReplay(root: string, file: string, replay: Replay): void {
  writeWhole(resolve(root, file), writeReplay(replay));
}

/** Keeps the replay of a failure with the reports, and returns its path from the root. */
export function leaveReplay(root: string, name: string, replay: Replay): string {
  const file = `reports/replays/${fileNameFor(name)}${REPLAY_SUFFIX}`;
  saveReplay(root, file, replay);
  return file;
}
