import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type FileSource,
  LETTERS,
  LevelError,
  LIMITS,
  type LoadedLevel,
  levelToText,
  OBJECT_TYPES,
  readLevel,
} from '../../engine/platformer/index.ts';
import { defineCommand, type Finding, LabError } from '../index.ts';
import { readText } from '../project/files.ts';

/** The most of a map that is drawn in the terminal. `--json` has all of it. */
const SHOWN = { columns: 160, rows: 100 };

function filesUnder(folder: string): FileSource {
  return (path) => {
    // A map that was saved on a Mac may spell an accent differently from the file's name.
    const found = [path, path.normalize('NFC'), path.normalize('NFD')].find((name) =>
      existsSync(resolve(folder, name)),
    );
    return found === undefined ? undefined : readText(resolve(folder, found), path, LIMITS.fileBytes);
  };
}

function describe(file: string, { level, warnings }: LoadedLevel): Finding {
  const { width, height, tileWidth, tileHeight, solid, objects } = level;
  const counts = OBJECT_TYPES.map((type) => `${objects.filter((object) => object.type === type).length} ${type}`);
  const isCut = width > SHOWN.columns || height > SHOWN.rows;
  const details = [
    ...levelToText({ ...level, solid: solid.slice(0, SHOWN.rows).map((row) => row.slice(0, SHOWN.columns)) }),
    ['# solid', ...OBJECT_TYPES.map((type) => `${LETTERS[type]} ${type}`)].join('   '),
    ...(isCut ? ['This is the top left of the map. --json gives all of it.'] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const message = `${width} x ${height} tiles of ${tileWidth} x ${tileHeight} px, with ${counts.join(', ')}`;
  const fields = { width, height, tileWidth, tileHeight, solid, objects, warnings };
  return { id: file, status: 'passed', message, details, ...fields };
}

export default defineCommand<{ file: string }>(({ file }, { cwd }) => {
  try {
    return [describe(file, readLevel(file, filesUnder(cwd)))];
  } catch (error) {
    throw error instanceof LevelError ? new LabError(error.message) : error;
  }
});
