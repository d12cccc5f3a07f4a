import type * as z from 'zod';
import { parseExplained } from '../../engine/content/explain.ts';
import { nestingOf } from '../../engine/replay/nesting.ts';
import { LabError } from '../error.ts';
import { readText } from './files.ts';

const MAX_LEVELS = 100;

export interface Format {
  /** The newest version that can be read. */
  version: number;
  maxBytes: number;
  /** What to do about a damaged file. */
  advice: string;
}

/** A file from a later release. It is never replaced. */
export class NewerFormat extends LabError {}

/** Reads a JSON file that the lab wrote. An error calls the file `name`, and says what is wrong with it. */
export function readVersioned<Value>(
  path: string,
  name: string,
  schema: z.ZodType<Value>,
  { version, maxBytes, advice }: Format,
): Value {
  const text = readText(path, name, maxBytes);
  if (nestingOf(text).deepest > MAX_LEVELS)
    throw new LabError(`${name} is nested past the limit of ${MAX_LEVELS} levels. ${advice}`);
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new LabError(
      `${name} is ${text.trim() ? `not valid JSON (${(error as Error).message})` : 'empty'}. ${advice}`,
    );
  }
  if (typeof value?.version === 'number' && value.version > version) {
    throw new NewerFormat(`${name} is in a newer format (version ${value.version}): update BulletHeaven.`);
  }
  const { data, findings } = parseExplained(schema, value);
  if (!data)
    throw new LabError(`${name} is damaged at "${findings[0].path.join('.')}". ${findings[0].message} ${advice}`);
  return data;
}
