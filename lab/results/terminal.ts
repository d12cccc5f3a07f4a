import { styleText } from 'node:util';
import { printable } from './printable.ts';
import type { Finding } from './result.ts';
import { aligned, bodyLines, nameOf } from './words.ts';

/** With more results than this, a pass prints only its first line. */
const MAX_DETAILED = 5;

type Paint = (colour: 'red' | 'green' | 'dim', text: string) => string;

function linesOf(result: Finding, detailed: boolean, paint: Paint): string[] {
  const { status, message, unchecked } = result;
  const mark = status === 'passed' ? paint('green', 'ok  ') : paint('red', unchecked ? 'ERROR' : 'FAIL');
  const first = `${mark} ${printable(nameOf(result))}  ${printable(message)}`;
  return [first, ...(detailed ? bodyLines(result) : []).map((line) => `     ${printable(line)}`)];
}

/**
 * Results as the terminal shows them: the passes, then the failures where they are seen first, then the count. If
 * `terse`, passes are only counted.
 */
export function terminalText(results: readonly Finding[], colour = false, terse = false): string {
  const paint: Paint = (style, text) => (colour ? styleText(style, text) : text);
  const passed = results.filter(({ status }) => status === 'passed');
  const failed = results.filter(({ status }) => status === 'failed');
  const listing = results.some(({ kind }) => kind);
  const lines = [
    ...(listing
      ? aligned(passed.map(({ kind = '', id, message }) => [kind, id, message].map(printable)))
      : (terse ? [] : passed).flatMap((result) => linesOf(result, results.length <= MAX_DETAILED, paint))),
    ...failed.flatMap((result) => linesOf(result, true, paint)),
  ];
  const count = `${passed.length} passed${failed.length > 0 ? `, ${failed.length} failed` : ''}`;
  if (!listing) lines.push(paint(failed.length > 0 ? 'red' : 'dim', count));
  return `${lines.join('\n')}\n`;
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_.:/@=+-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command for the user to type, in the way that they called this one. */
export function commandLine(...words: (string | number | false | undefined)[]): string {
  const { npm_lifecycle_event: script } = process.env;
  const program = script === 'lab' ? 'npm run -s lab --' : script === 'npx' ? 'npx --no lab' : 'lab';
  const given = words.filter((word) => word !== false && word !== undefined);
  return [program, ...given.map((word) => quoted(String(word)))].join(' ');
}
