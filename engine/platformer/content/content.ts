import * as z from 'zod';
import type { Catalogue } from '../../content/catalogue.ts';
import { idOf } from '../../content/ids.ts';
import { type ContentFiles, type ContentFormat, inspectContent } from '../../content/load.ts';
import { displayText, lookSchema, shapeSchema } from '../../content/look.ts';
import { ContentError, type Problem } from '../../content/problem.ts';
import { hashData } from '../../core/hash.ts';
import type { Level, ObjectType } from '../level/level.ts';
import { filesByName, LevelError } from '../tiled/files.ts';
import { readLevel } from '../tiled/read-level.ts';
import { TUNING_ID, tuningSchema } from './tuning.ts';

/** The definition of the entity that each type of object becomes. */
export const OBJECT_IDS: Record<ObjectType, string> = {
  PlayerSpawn: 'object:player',
  Coin: 'object:coin',
  EnemyBasic: 'object:enemy_basic',
  Hazard: 'object:hazard',
  Goal: 'object:goal',
};

export const PLATFORMER_KINDS = {
  tuning: tuningSchema,
  shape: shapeSchema,
  object: z.strictObject({ id: idOf('object'), ...displayText, look: lookSchema }),
  level: z.strictObject({
    id: idOf('level'),
    ...displayText,
    order: z.number().describe('Levels are played from the lowest to the highest.'),
    map: z.string().describe('The name of its Tiled map, in this folder or one below it.'),
  }),
};

/** A level with the words that introduce it. One that came with the setup has no id. */
export interface Course {
  id?: string;
  name: string;
  description: string;
  level: Level;
}

export interface PlatformerContent {
  catalogue: Catalogue<typeof PLATFORMER_KINDS>;
  /** The game's own levels, in the order of play. */
  courses: Course[];
}

/** Checks the definitions, which are the `.json` files, and each map that they name. */
export function inspectPlatformerContent(
  files: ContentFiles,
): PlatformerContent & { ids: string[]; problems: Problem[] } {
  const courses: Course[] = [];
  const maps = filesByName(files);
  const format: ContentFormat<typeof PLATFORMER_KINDS> = {
    kinds: PLATFORMER_KINDS,
    required: [TUNING_ID, ...Object.values(OBJECT_IDS)],
    check(catalogue, complain): void {
      for (const { id, name, description, map } of catalogue.all('level').sort((a, b) => a.order - b.order)) {
        try {
          const { level, warnings } = readLevel(map, maps);
          for (const warning of warnings) complain(id, ['map'], `${map}: ${warning}`);
          courses.push({ id, name, description, level });
        } catch (error) {
          if (!(error instanceof LevelError)) throw error;
          complain(id, ['map'], error.message);
        }
      }
    },
  };
  const definitions = Object.fromEntries(Object.entries(files).filter(([path]) => path.endsWith('.json')));
  return { ...inspectContent(definitions, format), courses };
}

/** Throws a ContentError with every problem, unless all of the content is valid. */
export function loadPlatformerContent(files: ContentFiles): PlatformerContent {
  const { catalogue, courses, problems } = inspectPlatformerContent(files);
  if (problems.length > 0) throw new ContentError(problems);
  return { catalogue, courses };
}

/** A digest of what the rules read: the tuning, and each level's solid cells and objects. */
export function hashPlatformerContent({ catalogue, courses }: PlatformerContent): string {
  const levels = courses.map(({ id, level }) => [id, level.tileWidth, level.tileHeight, level.solid, level.objects]);
  return (hashData([catalogue.all('tuning'), levels]) >>> 0).toString(16).padStart(8, '0');
}
