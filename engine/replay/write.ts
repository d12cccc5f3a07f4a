import type { Json } from '../core/game.ts';
import { toColumns } from './columns.ts';
import { exactJson } from './exact-json.ts';
import { pack } from './packing.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay.ts';

/** The text of a replay file: JSON with a line for each field, the readable ones first. */
export function writeReplay(replay: Replay): string {
  const { outcome, required, failure, game, stepsPerSecond, seed, setup, recipe, inputs, checksums, start } = replay;
  const { productVersion, contentHash, publicOnly, pauses, checksumEvery, finalChecksum } = replay;
  const fields: Record<string, Json | undefined> = {
    ...{ outcome, required, failure, game, steps: inputs.length, stepsPerSecond, seed, setup, recipe },
    ...{ format: REPLAY_FORMAT, version: REPLAY_VERSION, productVersion, contentHash, publicOnly },
    ...{ pauses, checksumEvery, finalChecksum },
    recording: pack(exactJson({ input: toColumns(inputs), checksums, start }, 'the recording')),
  };
  const lines = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `{\n${lines.map(([key, value]) => `  "${key}": ${exactJson(value, key)}`).join(',\n')}\n}\n`;
}
