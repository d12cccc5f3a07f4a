import { styleText } from 'node:util';
import type { Finding } from './result.ts';
import { aligned, tableLines } from './words.ts';

/** With more results than this, a pass prints only its first line. */
const MAX_DETAILED = 5;

/** Shows control characters, so that a name or a message cannot move the cursor, colour the screen or fake a line. */
export function printable(text: string): string {
  return String(text).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) =>
    control === '\t' ? '  ' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

type Paint = (colour: 'red' | 'green' | 'dim', text: string) => string;

function linesOf(result: Finding, detailed: boolean, paint: Paint): string[] {
  const { id, variant, status, message, details = [], tables = [], reproduce, accept } = result;
  const mark = status === 'passed' ? paint('green', 'ok  ') : paint('red', result.unchecked ? 'ERROR' : 'FAIL');
  const first = `${mark} ${printable(variant ? `${id} (${variant})` : id)}  ${printable(message)}`;
  if (status === 'passed' && !detailed) return [first];
  const commands = [reproduce && `Reproduce: ${reproduce}`, accept && `Accept:    ${accept}`].filter(
    (line) => line !== undefined,
  );
  const body = [...details.flatMap((line) => line.split('\n')), ...tables.flatMap(tableLines), ...commands];
  return [first, ...body.map((line) => `     ${printable(line)}`)];
}

/** Results as the terminal shows them: the passes, then the failures where they are seen first, then the count. */
export function terminalText(results: readonly Finding[], colour = false): string {
  const paint: Paint = (style, text) => (colour ? styleText(style, text) : text);
  const passed = results.filter(({ status }) => status === 'passed');
  const failed = results.filter(({ status }) => status === 'failed');
  const listing = results.some(({ kind }) => kind);
  const lines = [
    ...(listing
      ? aligned(passed.map(({ kind = '', id, message }) => [kind, id, message].map(printable)))
      : passed.flatMap((result) => linesOf(result, results.length <= MAX_DETAILED, paint))),
    ...failed.flatMap((result) => linesOf(result, true, paint)),
  ];
  const count = `${passed.length} passed${failed.length > 0 ? `, ${failed.length} failed` : ''}`;
  if (!listing) lines.push(paint(failed.length > 0 ? 'red' : 'dim', count));
  return `${lines.join('\n')}\n`;
}
