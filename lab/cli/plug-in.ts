import type { CommandContext, JobResult, PluginCommand } from '../api/command.ts';
import { LabError } from '../error.ts';
import type { Lab, Verb } from '../lab.ts';
import type { Bundle } from '../load/bundle.ts';
import { evaluatorOf } from '../load/evaluate.ts';
import { explainError } from '../load/explain-fault.ts';
import { defaultOf } from '../run/game-source.ts';

function contextOf(lab: Lab, bundle: Bundle): CommandContext {
  return {
    root: lab.root,
    cwd: lab.cwd,
    shard: (items) => lab.shard(items),
    scenarios: async () => (await lab.catalogue()).entries.filter(({ kind }) => kind === 'scenario'),
    map: <Input, Value>(name: string, inputs: readonly Input[]) =>
      lab.each(inputs, (input) =>
        lab.pool.run('callExport', { bundle, name, input }).then(
          (value): JobResult<Value> => ({ ok: true, value: value as Value }),
          (error): JobResult<Value> => ({ ok: false, ...explainError(error) }),
        ),
      ),
  };
}

/** A verb that the project's config adds. */
export function plugIn(module: string): Verb<unknown> {
  return async (lab, args) => {
    const bundle = await lab.project.bundle([module]);
    const command = defaultOf((await evaluatorOf(bundle)())[0]) as PluginCommand<unknown>;
    if (typeof command !== 'function') throw new LabError(`${module} needs a default export made with defineCommand`);
    return command(args, contextOf(lab, bundle));
  };
}
