import { LabError } from '../error.ts';
import { explainError } from '../load/explain-fault.ts';
import { Project } from '../project/project.ts';
import { printable } from '../results/printable.ts';
import type { Result } from '../results/result.ts';
import { terminalText } from '../results/terminal.ts';
import { execute } from './execute.ts';
import { parseArguments } from './parse.ts';
import { VERBS, type VerbSpec } from './verbs.ts';

/** Where a command runs and prints. */
export interface Console {
  cwd: string;
  out(text: string): void;
  err(text: string): void;
  colour?: boolean;
  progress?(text: string): void;
  /** Ends `--watch` and `--open`. */
  signal?: AbortSignal;
}

export type ExitCode = 0 | 1 | 2;

function verbsOf(project: Project | undefined): Record<string, VerbSpec> {
  const added = Object.entries(project?.config.commands ?? {}).map(
    ([name, { module, ...spec }]): [string, VerbSpec] => {
      if (Object.hasOwn(VERBS, name))
        throw new LabError(`The lab's config adds a verb "${name}", which the lab has already`);
      return [name, { ...spec, load: async () => ({ default: (await import('./plug-in.ts')).plugIn(module) }) }];
    },
  );
  return { ...VERBS, ...Object.fromEntries(added) };
}

function printResults(results: Result[], json: boolean, io: Console, terse?: boolean): ExitCode {
  const unchecked = results.filter((result) => result.unchecked);
  const ok = results.every(({ status }) => status === 'passed');
  const error =
    unchecked.map(({ id, message }) => (message.includes(id) ? message : `${id}: ${message}`)).join('\n') || undefined;
  const lean = results.map(({ evidence: _, ...result }) => result);
  io.out(json ? `${JSON.stringify({ ok, error, results: lean }, null, 2)}\n` : terminalText(results, io.colour, terse));
  return unchecked.length > 0 ? 2 : ok ? 0 : 1;
}

function printError(thrown: unknown, json: boolean, io: Console): ExitCode {
  const { message, details, unchecked } = explainError(thrown);
  // With no source to point at, the fault is the lab's own, and its stack is what a bug report needs.
  const error =
    unchecked || details.length > 0 ? [message, ...details].join('\n') : String((thrown as Error)?.stack ?? thrown);
  if (json) io.out(`${JSON.stringify({ ok: false, error, results: [] }, null, 2)}\n`);
  io.err(`${error.split('\n').map(printable).join('\n')}\n`);
  return 2;
}

/** Runs one command line. */
export async function runLab(words: readonly string[], io: Console): Promise<ExitCode> {
  const json = words.some((word) => /^--json(=true)?$/.test(word));
  const fail = (error: unknown): ExitCode => {
    io.progress?.('');
    return printError(error, json, io);
  };
  try {
    const findProject = async (): Promise<Project> => Project.around(io.cwd);
    const finding = findProject();
    // Help and the lab's own verbs are parsed without a config. Any other verb may be one that a broken config adds.
    const isOwn = Object.hasOwn(VERBS, words[0] ?? '') || !words[0] || words[0].startsWith('-');
    const verbs = verbsOf(
      await finding.catch((error) => (isOwn || /^There is no/.test(error.message) ? undefined : Promise.reject(error))),
    );
    const parsed = parseArguments(words, verbs);
    if ('help' in parsed) {
      io.out(json ? `${JSON.stringify({ ok: true, results: [], ...parsed })}\n` : `${parsed.help}\n`);
      return 0;
    }
    const notify = (text: string): void => {
      io.progress?.('');
      io.err(`${printable(text)}\n`);
    };
    const run = async (project: () => Promise<Project>): Promise<ExitCode> => {
      const results = await execute(
        { ...parsed, spec: verbs[parsed.verb], cwd: io.cwd, progress: io.progress, signal: io.signal, notify },
        project,
      );
      io.progress?.('');
      return printResults(results, json, io, verbs[parsed.verb].terse);
    };
    if (!parsed.args.watch) return await run(() => finding);
    const rerun = (): Promise<void> =>
      run(findProject)
        .catch(fail)
        .then(() => io.err('Watching for changes. Ctrl-C stops.\n'));
    await (await import('./watch.ts')).watch((await finding).root, rerun, io.signal);
    return 0;
  } catch (error) {
    return fail(error);
  }
}
