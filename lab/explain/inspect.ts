import type { Replay } from '../../engine/replay/replay.ts';
import type { FieldDifference, Frame, Table } from '../results/evidence.ts';
import type { Run } from '../run/run.ts';
import { REAL } from '../run/surroundings.ts';
import { compareStates } from '../state/compare.ts';
import type { Value } from '../state/copy.ts';
import { FRAME_OFFSETS } from '../state/sketch.ts';
import { Pair, type Sides } from './pair.ts';

export interface Inspection {
  /** The first system after which the states differ, and the first field that does. */
  culprit?: { system: string; field: FieldDifference };
  /** Whether the states already differed before the step. */
  differedBefore: boolean;
  frames: Frame[];
  metrics: Table[];
}

/** One side of the step that diverged. */
interface Trace {
  before: Value;
  states: Map<string, Value>;
  systemMs: Record<string, number>;
  work: Record<string, number>;
}

function traceStep(run: Run, step: () => void): Trace {
  const trace: Trace = { before: run.state(), states: new Map(), systemMs: {}, work: {} };
  const counters = { ...run.game.counters?.() };
  let markMs = REAL.elapsedMs();
  run.game.observeSystems?.((system) => {
    trace.systemMs[system] = REAL.elapsedMs() - markMs;
    trace.states.set(system, run.state());
    markMs = REAL.elapsedMs();
  });
  step();
  run.game.observeSystems?.();
  for (const [name, total] of Object.entries(run.game.counters?.() ?? {}))
    trace.work[name] = total - (counters[name] ?? 0);
  return trace;
}

/** Today's systems in their order, with each one that has gone after the one that it used to follow. */
function mergedOrder(old: string[], now: string[]): string[] {
  const order = [...now];
  for (const [index, system] of old.entries()) {
    if (!order.includes(system)) order.splice(order.indexOf(old[index - 1]) + 1, 0, system);
  }
  return order;
}

function findCulprit([old, now]: Trace[], entities: string | undefined): Inspection['culprit'] {
  let [expected, actual] = [old.before, now.before];
  let culprit: Inspection['culprit'];
  for (const system of mergedOrder([...old.states.keys()], [...now.states.keys()])) {
    expected = old.states.get(system) ?? expected;
    actual = now.states.get(system) ?? actual;
    const [field] = compareStates(expected, actual, entities).fields;
    // A difference that a later system undoes, as when one was only renamed or moved, is not the cause.
    culprit = field && (culprit ?? { system, field });
  }
  return culprit;
}

function sideBySide(title: string, noun: string, [old, now]: Record<string, number>[]): Table[] {
  const rows = Object.keys({ ...old, ...now }).map((name) => [name, old[name] ?? '', now[name] ?? '']);
  return rows.length > 0 ? [{ title, columns: [noun, 'expected', 'actual'], rows }] : [];
}

/** Plays both sides again, to look inside the step that diverged and to draw the worlds around it. */
export async function inspect(sides: Sides, replay: Replay, step: number, entity?: string): Promise<Inspection> {
  const pair = await Pair.open(sides, replay);
  const frames: Frame[] = [];
  const playTo = (last: number): void => {
    for (; ; pair.step()) {
      const isDrawn = FRAME_OFFSETS.includes(pair.steps - step);
      const [expected, sketch] = isDrawn ? pair.runs.map((run) => run.sketch(entity)) : [];
      if (sketch) frames.push({ step: pair.steps, sketch, expected });
      if (pair.steps >= last) return;
    }
  };
  playTo(step - 1);
  const traces = pair.runs.map((run, side) => traceStep(run, () => pair.playbacks[side].step()));
  try {
    playTo(Math.min(replay.inputs.length, step + Math.max(...FRAME_OFFSETS)));
  } catch {
    // A world that has diverged may go on to throw. The frames up to there still show the cause.
  }
  const { entities } = pair.runs[1].adapter;
  const differedBefore = compareStates(traces[0].before, traces[1].before, entities).fields.length > 0;
  const metrics = [
    ...sideBySide(
      `Work in step ${step}`,
      'counter',
      traces.map(({ work }) => work),
    ),
    ...sideBySide(
      `Milliseconds in step ${step}`,
      'system',
      traces.map(({ systemMs }) => systemMs),
    ),
  ];
  return { culprit: differedBefore ? undefined : findCulprit(traces, entities), differedBefore, frames, metrics };
}
