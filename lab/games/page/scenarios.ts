import type { Json } from '../../../engine/core/game.ts';
import type { Client } from '../../../game/app/client.ts';
import type { Benchmark, Scenario } from '../../api/scenario.ts';

type Declared = Scenario | Benchmark;

const MODULES = import.meta.glob<{ default?: Declared | Declared[] }>([
  '../../../scenarios/*/**/*.ts',
  '!**/*.{test,long}.ts',
  '!**/peers/**',
]);

/** Every scenario and benchmark, by `game id`, with the way to start playing it. */
export async function findScenarios(client: Client): Promise<Map<string, () => void>> {
  const found = new Map<string, () => void>();
  for (const [path, load] of Object.entries(MODULES)) {
    for (const scene of [(await load()).default ?? []].flat()) {
      const game = scene.game ?? path.split('/')[4];
      const setup = (): Json | undefined =>
        typeof scene.setup === 'function' ? scene.setup({ bodies: (scene as Benchmark).bodies ?? 0 }) : scene.setup;
      found.set(`${game} ${scene.id}`, () => client.runs.start(game, setup(), scene.seed ?? 1));
    }
  }
  return found;
}
