import type { Adapter } from '../api/game.ts';
import { LabError } from '../error.ts';
import { Globals } from './globals.ts';
import { beat } from './pulse.ts';
import { enter, type Surroundings, virtualSurroundings } from './surroundings.ts';

export type Module = Record<string, unknown>;

export interface LoadedGame {
  adapter: Adapter;
  /** The modules that were bundled after the adapter. They share its instances of the game's modules. */
  companions: Module[];
  surroundings?: Surroundings;
  /** Absent in a game's own page, which holds one run. */
  globals?: Globals;
}

export interface LoadOptions {
  /** Whether modules that an earlier run used will do. By default they do only with `sharesModules`. */
  reuse?: boolean;
  /** Replaces what the adapter asks for. */
  surroundings?: Surroundings;
}

/** A CommonJS file that was compiled from `export default` has its value one level down. */
export function defaultOf(module: Module): unknown {
  const value = module.default as Module | undefined;
  return value?.__esModule ? value.default : value;
}

function checkAdapter(value: unknown, name: string): Adapter {
  const { stepsPerSecond, create, randomInput, ignore = [] } = (value ?? {}) as Adapter;
  const needs = {
    'a default export made with defineGame': typeof value === 'object',
    'a positive number as stepsPerSecond': Number.isFinite(stepsPerSecond) && stepsPerSecond > 0,
    'a create function': typeof create === 'function',
    'a randomInput function': typeof randomInput === 'function',
    'an array of strings as ignore': Array.isArray(ignore) && ignore.every((glob) => typeof glob === 'string'),
  };
  for (const [need, met] of Object.entries(needs)) if (!met) throw new LabError(`${name} needs ${need}`);
  return value as Adapter;
}

/** Loads a game's modules for each run. `evaluate` runs its bundle anew, with the adapter first. */
export class GameSource {
  private last: LoadedGame | undefined = undefined;
  private readonly name: string;
  private readonly evaluate: () => Promise<Module[]>;

  constructor(name: string, evaluate: () => Promise<Module[]>) {
    this.name = name;
    this.evaluate = evaluate;
  }

  async load(seed: number, options: LoadOptions = {}): Promise<LoadedGame> {
    const { last } = this;
    const surroundings = options.surroundings ?? (last?.adapter.virtual ? virtualSurroundings(seed) : undefined);
    beat();
    enter(surroundings);
    if (last && (options.reuse ?? last.adapter.sharesModules)) return { ...last, surroundings };
    const globals = new Globals();
    globals.enter();
    const [first, ...companions] = await this.evaluate();
    this.last = { adapter: checkAdapter(defaultOf(first), this.name), companions, surroundings, globals };
    // Only the loaded adapter can say that its modules should have been loaded under the virtual clock.
    return this.last.adapter.virtual && !surroundings ? this.load(seed, { reuse: false }) : this.last;
  }
}
