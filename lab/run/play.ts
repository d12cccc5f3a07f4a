import { Recorder } from '../../engine/replay/recorder.ts';
import { MAX_DENSE_STEPS, MAX_REPLAY_STEPS, type Replay } from '../../engine/replay/replay.ts';
import { type Fault, faultOf, NO_NAN } from './fault.ts';
import type { Player } from './players.ts';
import type { Run, Start } from './run.ts';
import { enter } from './surroundings.ts';

/** Why a run stopped early. It has a `fault` or an `invariant`. */
export interface Stop {
  step: number;
  fault?: Fault;
  invariant?: string;
  /** The path of a NaN in the state. */
  nan?: string;
}

export interface Played {
  replay: Replay;
  stop?: Stop;
}

export interface PlayPlan extends Start {
  game: string;
  /** The most steps to play. The game may end sooner. */
  steps: number;
  /** Plays them all, even after the game has ended. */
  pastEnd?: boolean;
  /** For a run that may be thrown away: the lab takes no checksum of its own but the last, and so meets no NaN. */
  hasty?: boolean;
  pauses?: readonly number[];
  /** Ends the run if it returns true. */
  afterStep?(): boolean | undefined;
}

/** Runs one step, and checks the invariants if `act` says to. A throw or a broken one becomes a `Stop`. */
export function guarded(run: Run, act: () => boolean): Stop | undefined {
  const step = run.steps + 1;
  try {
    if (!act()) return undefined;
    const nan = run.foundNaN();
    const invariant = run.brokenInvariant() ?? (nan === undefined ? undefined : NO_NAN);
    return invariant === undefined ? undefined : { step, invariant, nan };
  } catch (error) {
    return { step, fault: faultOf(error, step) };
  }
}

/** The recorder keeps only the message of what `outcome()` or the last checksum threw, so they are asked again. */
function endingFault(run: Run): Stop | undefined {
  try {
    run.outcome();
    run.checksum();
    return undefined;
  } catch (error) {
    return { step: run.steps, fault: faultOf(error) };
  }
}

/** A long replay keeps one checksum a second. */
function thinned(replay: Replay): Replay {
  if (replay.inputs.length <= MAX_DENSE_STEPS || replay.checksumEvery > 1) return replay;
  const checksumEvery = Math.ceil(replay.stepsPerSecond);
  return {
    ...replay,
    checksumEvery,
    checksums: replay.checksums.filter((_, index) => (index + 1) % checksumEvery === 0),
  };
}

/** Plays and records a run, and stops at the first throw or broken invariant. */
export function play(run: Run, player: Player, plan: PlayPlan): Played {
  const { stepsPerSecond } = run.adapter;
  const header = { ...plan, stepsPerSecond, contentHash: run.adapter.contentHash?.() };
  const recorder = new Recorder(run, header, plan.hasty && !run.game.checksum ? MAX_REPLAY_STEPS : 1);
  const pauses = new Set(plan.pauses);
  let stop: Stop | undefined;
  let finished = false;
  const step = (): boolean => {
    if (pauses.has(run.steps)) {
      recorder.pause();
      recorder.resume();
    }
    // A player that draws on Math.random must not use up the numbers of a virtual game.
    enter();
    recorder.step(player());
    finished = plan.afterStep?.() === true;
    return true;
  };
  while (!stop && !finished && run.steps < plan.steps && (plan.pastEnd || !run.isOver())) stop = guarded(run, step);
  const replay = thinned(recorder.toReplay());
  if (!stop && replay.finalChecksum === undefined) stop = endingFault(run);
  if (stop?.invariant !== undefined) replay.failure = `Broken invariant: ${stop.invariant}`;
  return { replay, stop };
}
