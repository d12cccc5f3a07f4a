import type { Replay } from '../../engine/replay/replay.ts';
import type { Engine } from '../browser/engine/engine.ts';
import { explainEngine } from '../browser/engine/explain.ts';
import type { BrowserName } from '../browser/find.ts';
import { LabError } from '../error.ts';
import { explainMismatch, explainRestore } from '../explain/explain.ts';
import type { Lab } from '../lab.ts';
import { explainStop } from '../load/explain-fault.ts';
import type { Selection } from '../project/select.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { plural } from '../results/words.ts';
import type { Verification } from '../run/verify.ts';
import { loadReplay, type ReplayFile, selectReplays } from './files.ts';
import { slowestFirst } from './order.ts';
import { outcomeText, shortfall } from './outcome.ts';
import { updateReplay } from './update.ts';

interface ReplayArgs extends Selection {
  update?: boolean;
  against?: string;
  restore?: boolean;
  open?: boolean;
  engine: 'node' | BrowserName;
  /** The browser that `engine` names, once it has started. */
  browser?: Engine;
}

async function verify(lab: Lab, { id, file }: ReplayFile, replay: Replay, args: ReplayArgs): Promise<Found> {
  const bundle = await lab.project.gameBundle(replay.game);
  const { browser } = args;
  const inNode = (): Promise<Verification> => lab.pool.run('verify', { bundle, replay });
  const { mismatch, stop, checksum, outcome, contentHash } = await (browser?.run('verify', { replay }) ?? inNode());
  const facts = { steps: replay.inputs.length, checksum, outcome };
  const notes = contentHash === replay.contentHash ? [] : ['The content has changed since this was recorded.'];
  const noted = (found: Found): Found => ({ ...facts, ...found, details: [...(found.details ?? []), ...notes] });

  if (stop) return noted({ status: 'failed', ...explainStop(stop) });
  if (mismatch) {
    const nodeMismatch = browser ? (await inNode()).mismatch : mismatch;
    if (browser && !nodeMismatch) return noted(await explainEngine(lab, browser, replay, mismatch));
    const found = await explainMismatch(lab, {
      file,
      replay,
      mismatch: nodeMismatch ?? mismatch,
      against: args.against,
    });
    const accept = found.divergence?.cause === 'nondeterministic' ? undefined : commandLine('replay', id, '--update');
    return noted({ ...found, accept });
  }
  const unmet = shortfall(outcome, replay.required);
  if (unmet) return noted({ status: 'failed', message: unmet });
  const forgetful = args.restore ? await explainRestore(lab, replay) : undefined;
  if (forgetful) return noted(forgetful);
  if (replay.failure !== undefined) notes.push(`It no longer fails as it did when recorded: ${replay.failure}`);
  const summary = `${plural(facts.steps, 'step')}${args.restore ? ' with restores' : ''}, checksum ${checksum}`;
  return noted({ status: 'passed', message: [summary, outcomeText(outcome)].filter(Boolean).join(': ') });
}

function checkReplay(lab: Lab, source: ReplayFile, args: ReplayArgs): Promise<Finding> {
  const { id, file, game } = source;
  const options = [
    args.update && '--update',
    args.restore && '--restore',
    ...(args.browser ? ['--engine', args.engine] : []),
    ...(args.against ? ['--against', args.against] : []),
    ...(args.game && game === undefined ? ['--game', args.game] : []),
  ];
  const variant = args.restore ? 'restore' : args.browser && args.engine;
  return lab.check({ id, file, game, variant, reproduce: commandLine('replay', id, ...options) }, async () => {
    const replay = loadReplay(lab.project, file, args.game ?? game);
    if (args.game !== undefined && replay.game !== args.game)
      throw new LabError(`${file} is a replay of ${replay.game}, not of ${args.game}`);
    return {
      game: replay.game,
      ...(await (args.update ? updateReplay(lab, file, replay) : verify(lab, source, replay, args))),
    };
  });
}

export default async function replay(lab: Lab, args: ReplayArgs): Promise<Finding[]> {
  const { engine } = args;
  const inNodeOnly = (['update', 'restore', 'open'] as const).find((name) => args[name]);
  if (engine !== 'node' && inNodeOnly) throw new LabError(`--engine ${engine} cannot be used with --${inNodeOnly}.`);
  const sources = lab.shard(selectReplays(lab, args));
  if (args.open) {
    const { openOne } = await import('../browser/open.ts');
    return openOne(lab, sources, ({ file, game }) => loadReplay(lab.project, file, args.game ?? game));
  }
  if (args.against !== undefined) await lab.history.commitOf(args.against);
  const ordered = slowestFirst(lab.root, sources);
  const checkAll = (browser?: Engine): Promise<Finding[]> =>
    lab.each(ordered, (source) => checkReplay(lab, source, { ...args, browser }));
  const findings = await (engine === 'node'
    ? checkAll()
    : (await import('../browser/engine/engine.ts')).withEngine(lab, engine, checkAll));
  return sources.map((source) => findings[ordered.indexOf(source)]);
}
