import { MAX_REPLAY_STEPS } from '../../engine/replay/replay.ts';
import type { Benchmark, Scenario } from '../api/scenario.ts';
import { LabError } from '../error.ts';
import type { Bundle } from '../load/bundle.ts';
import { evaluatorOf } from '../load/evaluate.ts';
import { defaultOf, type Module } from '../run/game-source.ts';

export type Declaration = (Scenario<unknown> & { kind: 'scenario' }) | (Benchmark<unknown> & { kind: 'bench' });

/** What the lab knows of a scenario or a benchmark without running it. */
export interface Summary {
  id: string;
  kind: Declaration['kind'];
  game?: string;
  subject: string;
  captures: string[];
  bodies?: number;
}

function declarationsIn(module: Module): Declaration[] {
  return [defaultOf(module) ?? []].flat(2) as Declaration[];
}

export function declarationOf<Kind extends Declaration['kind']>(
  modules: readonly Module[],
  kind: Kind,
  id: string,
): Extract<Declaration, { kind: Kind }> {
  const found = modules.flatMap(declarationsIn).find((declared) => declared.kind === kind && declared.id === id);
  if (!found) throw new LabError(`${id} is no longer declared`);
  return found as Extract<Declaration, { kind: Kind }>;
}

const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

function needsOf(declared: Declaration): Record<string, boolean> {
  const common = { 'a seed from 0 to 4294967295': isWhole(declared.seed ?? 0, 0, 0xffff_ffff) };
  if (declared.kind === 'scenario') {
    return {
      ...common,
      'a positive number of seconds': declared.seconds > 0,
      'an expect function': typeof declared.expect === 'function',
    };
  }
  const { steps, warmUpSteps = 0 } = declared;
  return {
    ...common,
    [`from 1 to ${MAX_REPLAY_STEPS} steps`]:
      isWhole(steps, 1, MAX_REPLAY_STEPS - warmUpSteps) && isWhole(warmUpSteps, 0, Infinity),
  };
}

function summarise(declared: Declaration): Summary {
  if (
    (declared?.kind !== 'scenario' && declared?.kind !== 'bench') ||
    typeof declared.id !== 'string' ||
    !declared.id
  ) {
    throw new LabError('The default export must come from defineScenario or defineBenchmark, and have an id');
  }
  const { id, kind, game } = declared;
  for (const [need, met] of Object.entries(needsOf(declared))) if (!met) throw new LabError(`${id} needs ${need}`);
  if (declared.kind === 'bench') return { id, kind, game, subject: id, captures: [], bodies: declared.bodies };
  return { id, kind, game, subject: declared.subject ?? id, captures: Object.keys(declared.captures ?? {}) };
}

/** What each file of a bundle declares. */
export async function summariseFiles(bundle: Bundle): Promise<Summary[][]> {
  return (await evaluatorOf(bundle)()).map((module) => declarationsIn(module).map(summarise));
}
