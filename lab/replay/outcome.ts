import type { Outcome } from '../../engine/core/game.ts';
import { LabError } from '../error.ts';

const BOUND = /^([<>]=)(-?\d+(?:\.\d+)?)$/;

/** An outcome as a replay file can hold it. Anything else, such as an infinity or an array, is given as text. */
export function plainOutcome(given: Record<string, unknown>): Outcome {
  const plain = (value: unknown): Outcome[string] => {
    if (typeof value === 'boolean' || Number.isFinite(value)) return value as boolean | number;
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  };
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, plain(value)]));
}

/** Reads rules such as `result=victory` and `kills>=100`. */
export function parseRequired(rules: readonly string[]): Outcome {
  return Object.fromEntries(
    rules.map((rule) => {
      const [, key, relation, value] = /^\s*([^<>=]+?)\s*([<>]?=)\s*(.+?)\s*$/.exec(rule) ?? [];
      if (relation === '=') return [key, value];
      if (BOUND.test(relation + value)) return [key, relation + value];
      throw new LabError(`--require takes NAME=VALUE, NAME>=NUMBER or NAME<=NUMBER. It got "${rule}".`);
    }),
  );
}

export const UNMET = 'the outcome is not the required one';

/** What an outcome lacks of a required one, in words. It is empty if nothing. */
export function shortfall(outcome: Outcome, required: Outcome = {}): string {
  const unmet = Object.entries(required).filter(([key, wanted]) => {
    const [, relation, bound] = BOUND.exec(String(wanted)) ?? [];
    if (!relation) return String(outcome[key]) !== String(wanted);
    return !(relation === '>=' ? Number(outcome[key]) >= Number(bound) : Number(outcome[key]) <= Number(bound));
  });
  const lacks = unmet.map(([key, wanted]) => `${key} must be ${wanted} and is ${outcome[key] ?? 'missing'}`);
  return lacks.length > 0 ? `${UNMET}: ${lacks.join('; ')}` : '';
}

export function outcomeText(outcome: Outcome): string {
  return Object.entries(outcome)
    .map(([key, value]) => `${key} ${value}`)
    .join(', ');
}

export function outcomeChanges(before: Outcome, after: Outcome): string[] {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return keys.map((key) => `${key} ${before[key] ?? 'none'} -> ${after[key] ?? 'none'}`);
}
