import { MAX_REPLAY_STEPS, type Replay } from '../../engine/replay/replay.ts';
import type { Tick } from '../api/conditions.ts';
import { LabError } from '../error.ts';
import { type GameBundle, sourceOf } from '../pool/sources.ts';
import { declarationOf } from '../project/declarations.ts';
import type { Evidence, ExpectationReport, Frame, TimedEvent } from '../results/evidence.ts';
import { play, type Stop } from '../run/play.ts';
import { DEFAULT_SEED, scenePlayer } from '../run/players.ts';
import { Run } from '../run/run.ts';
import { Judge } from './judge.ts';
import { Timeline } from './timeline.ts';

const FRAMES = 40;

export interface ScenarioJob {
  /** The game with the scenario's file. */
  bundle: GameBundle;
  game: string;
  id: string;
  inert?: string;
}

export interface ScenarioRun {
  replay: Replay;
  stop?: Stop;
  expectations: ExpectationReport[];
  /** The step of each capture. */
  captures: Record<string, number>;
  /** The screen that each capture asks for, if any. */
  screens: Record<string, string | undefined>;
  missedCaptures: string[];
  firstEvents: TimedEvent[];
  lastEvents: TimedEvent[];
  evidence: Evidence;
}

/** Plays a scenario to its time limit, the game's end or its first failure. */
export async function playScenario({ bundle, game, id, inert }: ScenarioJob): Promise<ScenarioRun> {
  const source = sourceOf(bundle);
  const { seed = DEFAULT_SEED } = declarationOf(
    (await source.load(DEFAULT_SEED, { reuse: true })).companions,
    'scenario',
    id,
  );
  const loaded = await source.load(seed);
  const scenario = declarationOf(loaded.companions, 'scenario', id);
  const { stepsPerSecond } = loaded.adapter;
  const steps = Math.max(1, Math.round(scenario.seconds * stepsPerSecond));
  if (steps > MAX_REPLAY_STEPS) throw new LabError(`${id} is longer than the limit of ${MAX_REPLAY_STEPS} steps`);

  const run = await Run.start(loaded, { seed, setup: scenario.setup }, inert);
  const judge = new Judge(scenario, run);
  const timeline = new Timeline(stepsPerSecond / 2);
  const frames: Frame[] = [];
  const draw = (): void => {
    const sketch = inert === undefined && frames.at(-1)?.step !== run.steps ? run.sketch() : undefined;
    if (sketch) frames.push({ step: run.steps, sketch });
  };
  let tick: Tick = { step: 0, seconds: 0, events: [] };
  const afterStep = (): boolean => {
    tick = { step: run.steps, seconds: run.steps / stepsPerSecond, events: run.game.events?.() ?? [] };
    for (const event of tick.events) timeline.add(tick.step, event);
    judge.afterStep(tick);
    if (run.steps % Math.ceil(steps / FRAMES) === 0) draw();
    return judge.hasFailed;
  };
  const player = scenePlayer(run, scenario, () => {
    throw new LabError(`${id} needs an input, because its game has no idleInput`);
  });

  draw();
  const { replay, stop } = play(run, player, { game, seed, setup: scenario.setup, steps, afterStep });
  if (!stop && !judge.hasFailed) judge.atEnd(tick);
  if (!stop?.fault) draw();
  const { reports: expectations, captures } = judge;
  const screens = Object.fromEntries(
    Object.entries(scenario.captures ?? {}).map(([name, { screen }]) => [name, screen]),
  );
  return {
    ...{ replay, stop, expectations, captures, screens, missedCaptures: judge.missedCaptures(run.steps) },
    ...{ firstEvents: [...timeline.firsts.values()], lastEvents: timeline.recent },
    evidence: { stepsPerSecond, notes: scenario.notes, frames, timeline: timeline.events, expectations },
  };
}
