import { currentCommit } from '../history/git.ts';
import { Lab, type LabSettings } from '../lab.ts';
import type { Project } from '../project/project.ts';
import { refreshReport } from '../report/html.ts';
import type { Finding, Result } from '../results/result.ts';
import { dropOtherResults, resultFile, storeResults, storeShard } from '../results/store.ts';
import { commandLine } from '../results/terminal.ts';
import { type Args, parseShard } from './parse.ts';
import type { VerbSpec } from './verbs.ts';

export interface Invocation extends Pick<LabSettings, 'cwd' | 'progress' | 'notify' | 'signal'> {
  verb: string;
  spec: VerbSpec;
  args: Args;
}

/** The command as all of its shards share it, whatever the order of its options. */
function sharedCommand({ verb, spec, args }: Invocation): string[] {
  const positional = (spec.positional?.match(/\w+/g) ?? []).flatMap((name) => args[name] ?? []);
  const given = Object.entries({ game: { default: undefined }, ...spec.options }).filter(
    ([name, option]) => args[name] !== undefined && args[name] !== option.default,
  );
  const options = given.flatMap(([name]) => [`--${name}`, args[name] === true ? [] : args[name]].flat());
  return [verb, ...positional, ...options].map(String);
}

/** Runs a verb, and stores its results. */
export async function execute(invocation: Invocation, findProject: () => Promise<Project>): Promise<Result[]> {
  const { verb, spec, args, ...settings } = invocation;
  const shard = parseShard(args.shard);
  const module = await spec.load();
  if ('withoutProject' in module) {
    const findings = await module.withoutProject(settings.cwd, args as never);
    return findings.map((finding) => ({ ...finding, verb, at: new Date().toISOString() }));
  }

  const project = await findProject();
  if (args.game !== undefined) project.adapterOf(args.game);
  const lab = new Lab(project, { ...settings, shard, workers: args.workers });
  try {
    if (!spec.printsOnly) await lab.pool.warmUp();
    const [findings, commit] = await Promise.all([module.default(lab, args as never), currentCommit(lab.root)]);
    const at = new Date().toISOString();
    // A project's own verb need not say how to run a failure again.
    const reproduce = commandLine(...sharedCommand(invocation));
    const stamped = (finding: Finding): Result => ({
      ...(finding.status === 'failed' && { reproduce }),
      ...finding,
      verb,
      commit,
      at,
    });
    // What `report` finds are the results of other verbs.
    const results = findings.map((finding): Result => ('at' in finding ? (finding as Result) : stamped(finding)));
    if (spec.printsOnly || args.open) return results;
    storeResults(lab.root, results);
    if (!shard && args.game === undefined) dropOtherResults(lab.root, results, Boolean(args.all));
    if (shard)
      storeShard(lab.root, {
        ...shard,
        command: sharedCommand(invocation).join(' '),
        commit: commit?.id,
        files: results.map(resultFile),
      });
    await refreshReport(lab.root);
    return results;
  } finally {
    lab.close();
  }
}
