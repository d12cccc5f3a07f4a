import type { Json } from '../../engine/core/game.ts';
import { LabError } from '../error.ts';

export function parseSetup(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    throw new LabError(`--setup is not valid JSON: ${(error as Error).message}`);
  }
}
