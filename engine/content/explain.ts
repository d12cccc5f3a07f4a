import * as z from 'zod';
import { didYouMean, type Path } from './problem.ts';

export interface Finding {
  path: Path;
  message: string;
}

const sentence = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);

function unknownWord(input: unknown, known: readonly unknown[]): string {
  const hint =
    typeof input === 'string'
      ? didYouMean(
          input,
          known.filter((word) => typeof word === 'string'),
        )
      : '';
  const found = input === undefined ? 'This is missing.' : `${JSON.stringify(input)} is not known here.`;
  return `${found}${hint || ` Expected one of: ${known.join(', ')}.`}`;
}

function reword(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return `This is missing. Expected ${issue.expected}.`;
  if (issue.code === 'invalid_value') return unknownWord(issue.input, issue.values);
  if (issue.code === 'invalid_union' && issue.discriminator && issue.inst instanceof z.ZodDiscriminatedUnion) {
    const known = issue.inst._zod.propValues?.[issue.discriminator] ?? [];
    return unknownWord((issue.input as Record<string, unknown>)[issue.discriminator], [...known]);
  }
  if (issue.code === 'unrecognized_keys') {
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    return issue.keys.map((key) => `Unknown key ${JSON.stringify(key)}.${didYouMean(key, known)}`).join('\n');
  }
  return undefined;
}

/** Parses a value, and words each failure for the person who wrote it. */
export function parseExplained<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
): { data?: Output; findings: Finding[] } {
  // Compiling a parser costs more than it saves on content that is read once.
  const { data, error } = schema.safeParse(value, { error: reword, jitless: true });
  const findings = (error?.issues ?? []).flatMap((issue): Finding[] => {
    const path = issue.path as Path;
    if (issue.code !== 'unrecognized_keys') return [{ path, message: sentence(issue.message) }];
    return issue.message.split('\n').map((message, index) => ({ path: [...path, issue.keys[index]], message }));
  });
  return { data, findings };
}

/** Parses a value that a program passed in, and throws every failure at once, with its path below `what`. */
export function parseOrThrow<Output>(schema: z.ZodType<Output>, value: unknown, what: string): Output {
  const { data, findings } = parseExplained(schema, value);
  if (findings.length === 0) return data as Output;
  throw new Error(findings.map(({ path, message }) => `${[what, ...path].join('.')}: ${message}`).join('\n'));
}
