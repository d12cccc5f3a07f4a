import type { AdapterSettings } from '../api/game.ts';
import { LabError } from '../error.ts';
import type { Bundle } from '../load/bundle.ts';
import { evaluatorOf } from '../load/evaluate.ts';
import { GameSource, type Module } from '../run/game-source.ts';
import { beat } from '../run/pulse.ts';

/** A bundle whose first module is a game's adapter. */
export interface GameBundle extends Bundle {
  /** The adapter's path, for messages. */
  adapter: string;
}

const sources = new Map<string, GameSource>();
const modules = new Map<string, Promise<Module[]>>();

/** A thread compiles each bundle once. */
export function sourceOf(bundle: GameBundle): GameSource {
  const key = bundle.file + bundle.digest;
  if (!sources.has(key)) sources.set(key, new GameSource(bundle.adapter, evaluatorOf(bundle)));
  return sources.get(key) as GameSource;
}

/** Calls a function that a project's own verb exports. */
export async function callExport(args: { bundle: Bundle; name: string; input: unknown }): Promise<unknown> {
  const { bundle, name, input } = args;
  if (!modules.has(bundle.digest)) modules.set(bundle.digest, evaluatorOf(bundle)());
  const [module] = await (modules.get(bundle.digest) as Promise<Module[]>);
  const exported = module[name];
  if (typeof exported !== 'function') throw new LabError(`The command's module exports no function "${name}"`);
  let beats = 0;
  return exported(input, () => beat(++beats));
}

/** What an adapter says of itself, without its functions. */
export async function describeGame(bundle: GameBundle): Promise<AdapterSettings & { stepsPerSecond: number }> {
  const { adapter } = await sourceOf(bundle).load(0, { reuse: true });
  const { stepsPerSecond, virtual, sharesModules, ignore, entities, page, viewport, screens } = adapter;
  return { stepsPerSecond, virtual, sharesModules, ignore, entities, page, viewport, screens };
}
