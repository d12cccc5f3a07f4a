import * as z from 'zod';
import { parseExplained } from '../content/explain.ts';
import type { Json } from '../core/game.ts';
import { fromColumns } from './columns.ts';
import { nestingOf } from './nesting.ts';
import { type Packed, TooLarge, unpack } from './packing.ts';
import {
  MAX_REPLAY_BYTES,
  MAX_REPLAY_NESTING,
  MAX_REPLAY_STEPS,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  ReplayError,
} from './replay.ts';

const word = z.int().min(0).max(0xffff_ffff);
const steps = z.int().min(0).max(MAX_REPLAY_STEPS, `This is past the limit of ${MAX_REPLAY_STEPS} steps`);
const outcome = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const FILE = z.object({
  version: z.literal(REPLAY_VERSION),
  productVersion: z.string(),
  outcome,
  required: outcome.optional(),
  failure: z.string().optional(),
  game: z.string().min(1),
  steps,
  stepsPerSecond: z.number().positive(),
  seed: word,
  setup: z.custom<Json>().optional(),
  recipe: z
    .discriminatedUnion('player', [
      z.object({ player: z.literal('bot'), skill: z.number().min(0).max(1), steps }),
      z.object({ player: z.literal('scenario'), id: z.string() }),
    ])
    .optional(),
  contentHash: z.string().optional(),
  publicOnly: z.boolean().optional(),
  pauses: z.array(steps),
  checksumEvery: z.int().min(1),
  finalChecksum: word.optional(),
  recording: z.object({ digest: word, data: z.string() }),
});

type Refuse = (cause: string) => never;

const PAST_SIZE = `is larger than the limit of ${MAX_REPLAY_BYTES / 1e6} MB`;
const PAST_NESTING = `nests deeper than the limit of ${MAX_REPLAY_NESTING} levels`;

function parseJson(text: string, refuse: Refuse): { format?: unknown; version?: unknown } {
  if (text === '') refuse('is empty');
  if (!text.startsWith('{')) refuse('is not a replay file');
  const { deepest, atEnd } = nestingOf(text);
  if (deepest > MAX_REPLAY_NESTING) refuse(PAST_NESTING);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(atEnd > 0 ? 'is cut short' : `is damaged: it is not valid JSON (${(error as Error).message})`);
  }
}

function readRecording(packed: Packed, count: number, refuse: Refuse): Pick<Replay, 'inputs' | 'checksums' | 'start'> {
  let cause = 'is damaged: its recording cannot be decoded';
  try {
    const text = unpack(packed);
    // The columns put five levels around each input.
    if (nestingOf(text).deepest > MAX_REPLAY_NESTING + 5) cause = PAST_NESTING;
    else {
      const { input, checksums, start } = JSON.parse(text);
      if (input.rows.length === count)
        return { inputs: fromColumns(input), checksums: z.array(word).parse(checksums), start };
      cause = `is damaged: it says ${count} steps and holds ${input.rows.length}`;
    }
  } catch (error) {
    if (error instanceof TooLarge) cause = `${PAST_SIZE} once decompressed`;
  }
  return refuse(cause);
}

/** Reads the text of a replay file. Throws a `ReplayError` that starts with `name` if it cannot. */
export function readReplay<Input = Json>(text: string, name: string): Replay<Input> {
  const refuse: Refuse = (cause) => {
    throw new ReplayError(`${name} ${cause}`);
  };
  if (text.length > MAX_REPLAY_BYTES) refuse(PAST_SIZE);
  // Trimming also removes a byte-order mark.
  const value = parseJson(text.trim(), refuse);
  if (value.format !== REPLAY_FORMAT) refuse(`is not a replay file: its "format" is not "${REPLAY_FORMAT}"`);
  if (typeof value.version === 'number' && value.version > REPLAY_VERSION) {
    refuse(
      `is in a newer format (version ${value.version}; this release reads ${REPLAY_VERSION}): update BulletHeaven`,
    );
  }
  const { data, findings } = parseExplained(FILE, value);
  if (!data) refuse(`is damaged at "${findings[0].path.join('.')}". ${findings[0].message}`);

  const { version: _, steps: count, recording, ...header } = data;
  const replay = { ...header, ...readRecording(recording, count, refuse) };
  const threw = replay.finalChecksum === undefined;
  if (threw && replay.failure === undefined) refuse('is damaged: it has no final checksum');
  if (replay.checksums.length !== Math.floor(Math.max(0, count - Number(threw)) / replay.checksumEvery)) {
    refuse(`is damaged: it holds ${replay.checksums.length} checksums for ${count} steps`);
  }
  return replay as Replay<Input>;
}
