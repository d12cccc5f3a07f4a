import type { Json } from '../../engine/core/game.ts';
import type { StepInput } from '../../engine/core/input.ts';
import {
  PRODUCT_VERSION,
  Recorder,
  type Replay,
  type ReplayHeader,
  readReplay,
  startRun,
  writeReplay,
} from '../../engine/replay/index.ts';
import type { SuspendedRun } from '../storage/suspended.ts';
import type { Play, Start } from './play.ts';
import type { Playable, Run } from './playable.ts';
import type { Viewer } from './viewer.ts';

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

function headerOf({ name, definition }: Playable, seed: number, setup?: Json, start?: Json): ReplayHeader {
  return {
    game: name,
    stepsPerSecond: definition.stepsPerSecond,
    seed,
    setup,
    start,
    contentHash: definition.contentHash?.(),
  };
}

export function isUnderTodaysRules({ definition }: Playable, replay: Replay<StepInput>): boolean {
  return replay.contentHash === definition.contentHash?.() && replay.productVersion === PRODUCT_VERSION;
}

/** Records a run from where it stands, as a replay that starts from a snapshot. */
function fromSnapshot(playable: Playable, run: Run, { seed, setup }: ReplayHeader): Omit<Start, 'marks'> {
  const header = headerOf(playable, seed, setup, run.snapshot());
  return { playable, run, header, recorder: new Recorder(run, header) };
}

export async function startAfresh(playable: Playable, seed: number, setup?: Json): Promise<Start> {
  const header = headerOf(playable, seed, setup);
  const run = await startRun(playable.definition, header);
  return { playable, run, header, recorder: new Recorder(run, header), marks: [] };
}

export function suspend(play: Play): SuspendedRun {
  const { playable, run, header, chronicle } = play;
  return {
    game: playable.name,
    title: playable.summarise(run, chronicle).title,
    savedAt: Date.now(),
    seconds: play.seconds,
    marks: [...play.marks],
    chronicle: structuredClone(chronicle),
    state: writeReplay(fromSnapshot(playable, run, header).recorder.toReplay()),
    replay: writeReplay(play.recorder.toReplay()),
  };
}

/** Under the same rules the recording goes on. Under newer ones its past would not replay, so it starts again here. */
export async function startSuspended(
  playable: Playable,
  { state, replay, marks, ...rest }: SuspendedRun,
): Promise<Start> {
  const chronicle = playable.chronicler?.begin(rest.chronicle);
  const saved = readReplay<StepInput>(state, 'The snapshot');
  const run = await startRun(playable.definition, saved);
  if (!isUnderTodaysRules(playable, saved) || run.checksum() !== saved.finalChecksum) {
    return { ...fromSnapshot(playable, run, saved), marks, chronicle };
  }
  const header = readReplay<StepInput>(replay, 'The replay');
  return { playable, run, header, recorder: Recorder.continuing(run, header), marks, chronicle };
}

export function startFromViewer(viewer: Viewer): Start {
  const { playable, run, replay, steps, chronicle } = viewer;
  if (viewer.hasDiverged) return { ...fromSnapshot(playable, run, replay), marks: ['takenOver'], chronicle };
  return {
    playable,
    run,
    header: replay,
    recorder: Recorder.continuing(run, replay, steps),
    marks: ['takenOver'],
    chronicle,
  };
}
