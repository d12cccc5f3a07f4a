import yargs, { type Argv } from 'yargs';
import { didYouMean } from '../../engine/content/problem.ts';
import { PRODUCT_VERSION } from '../../engine/replay/replay.ts';
import type { OptionSpec } from '../api/command.ts';
import { LabError } from '../error.ts';
import type { Shard } from '../lab.ts';
import { COMMON_OPTIONS, type VerbSpec } from './verbs.ts';

export type Args = Record<string, unknown> & { game?: string; workers?: number; shard?: string; watch?: boolean };
export type Parsed = { verb: string; args: Args } | { help: string };

function checked(name: string, { type, array, range, fractional }: OptionSpec, given: unknown): unknown {
  const values = [given].flat();
  for (const value of type === 'number' && given !== undefined ? (values as number[]) : []) {
    const [least, most] = range ?? [-Infinity, Infinity];
    if (value >= least && value <= most && (fractional || !range || Number.isInteger(value))) continue;
    throw new LabError(
      `--${name} takes a ${fractional || !range ? '' : 'whole '}number${range ? ` from ${least} to ${most}` : ''}.`,
    );
  }
  return array ? values : values.at(-1);
}

function addOptions(parser: Argv, options: Record<string, OptionSpec> = {}): void {
  for (const [name, spec] of Object.entries(options)) {
    const { type, array, choices, describe, value } = spec;
    parser.option(name, {
      ...{ type, array, choices, requiresArg: type !== 'boolean' },
      ...(spec.default !== undefined && { default: spec.default }),
      describe: value ? `${value}: ${describe}` : describe,
      coerce: (given) => checked(name, spec, given),
    });
  }
}

function addVerb(parser: Argv, name: string, { positional = '', describe, options }: VerbSpec): void {
  parser.command(`${name} ${positional}`.trim(), describe, (verb) => {
    for (const word of positional.match(/\w+/g) ?? []) verb.positional(word, { type: 'string' });
    addOptions(verb, options);
  });
}

export function parseShard(text: string | undefined): Shard | undefined {
  if (text === undefined) return undefined;
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new LabError(`--shard takes I/N, with I from 1 to N, such as 2/3. It got "${text}".`);
}

/** Throws a `LabError` for bad usage. */
export function parseArguments(words: readonly string[], verbs: Record<string, VerbSpec>): Parsed {
  const wantsHelp = words.some((word) => /^(--help|-h|help)$/.test(word));
  const parser = yargs()
    .scriptName('lab')
    .usage('lab <verb> [options]\n\nExit codes: 0 all passed, 1 a check failed, 2 the lab could not do what was asked.')
    .parserConfiguration({ 'boolean-negation': false, 'dot-notation': false, 'parse-positional-numbers': false })
    .detectLocale(false)
    .version(PRODUCT_VERSION)
    .alias('h', 'help')
    .strictOptions()
    .wrap(Math.min(120, process.stdout.columns ?? 120));
  addOptions(parser, COMMON_OPTIONS);
  // yargs lays out the help each time that it runs a command, which is slow, unless that is the default one.
  const known = Object.keys(verbs);
  const leading = !wantsHelp && known.includes(words[0]) ? words.slice(0, 1) : [];
  for (const [name, spec] of Object.entries(leading.length > 0 ? { $0: verbs[words[0]] } : verbs))
    addVerb(parser, name, spec);

  let [fault, help] = ['', ''];
  const args = parser.parseSync(words.slice(leading.length), {}, (error, _, output) => {
    [fault, help] = [error?.message ?? '', output];
  });
  const [verb, ...extra] = [...leading, ...args._.map(String)];
  if (verb !== undefined && !known.includes(verb))
    throw new LabError(`"${verb}" is not a verb.${didYouMean(verb, known)} See \`lab help\`.`);
  if (help && !fault) return { help };
  if (verb === undefined) throw new LabError(`Name a verb: ${known.join(', ')}. See \`lab help\`.`);
  const hint = didYouMean(
    /^Unknown arguments?: ([^,]*)/.exec(fault)?.[1] ?? '?????',
    Object.keys({ ...COMMON_OPTIONS, ...verbs[verb].options }),
  );
  if (extra.length > 0) fault ||= `"${extra[0]}" is one argument too many`;
  const clash = verbs[verb].conflicts?.find((pair) => pair.every((name) => args[name]));
  if (clash) fault ||= `--${clash[0]} cannot be used with --${clash[1]}`;
  if (fault) throw new LabError(`${fault.replace(/\.$/, '')}.${hint} See \`lab ${verb} --help\`.`);
  return { verb, args: args as Args };
}
