import type { Json } from '../../engine/core/game.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { type Probe, type ProbeJob, probe } from '../browser/engine/probe.ts';
import { type GameBundle, sourceOf } from '../pool/sources.ts';
import { type Played, type PlayPlan, play } from '../run/play.ts';
import { botPlayer, randomPlayer, tapePlayer } from '../run/players.ts';
import { Run } from '../run/run.ts';
import { type Verification, verifyReplay } from '../run/verify.ts';

export interface ReplayJob {
  bundle: GameBundle;
  replay: Replay;
}

export interface RecordJob extends Omit<PlayPlan, 'afterStep'> {
  bundle: GameBundle;
  /** Plays this input. Without it the bot plays at `skill`, if there are both, and otherwise chance does. */
  inputs?: Json[];
  skill?: number;
}

export function verify({ bundle, replay }: ReplayJob): Promise<Verification> {
  return verifyReplay(sourceOf(bundle), replay);
}

export function probeStep({ bundle, ...job }: ReplayJob & ProbeJob): Promise<Probe> {
  return probe(sourceOf(bundle), job);
}

export async function record({ bundle, inputs, skill, ...plan }: RecordJob): Promise<Played> {
  const run = await Run.open(sourceOf(bundle), plan);
  if (inputs) return play(run, tapePlayer(run, inputs), { ...plan, pastEnd: true });
  if (skill === undefined || !run.adapter.bot) return play(run, randomPlayer(run, plan.seed), plan);
  const played = play(run, botPlayer(run, plan.seed, skill), plan);
  played.replay.recipe = { player: 'bot', skill, steps: plan.steps };
  return played;
}
