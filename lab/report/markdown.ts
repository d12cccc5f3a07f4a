import type { Result } from '../results/result.ts';
import { bodyLines, nameOf, short } from '../results/words.ts';
import type { Acceptance, Accepted } from './accepted.ts';
import { markupText } from './markup.ts';

/** A comment on a pull request holds 65,536 characters. */
const MAX_FAILURE_CHARACTERS = 40_000;
const MAX_LINES = 30;
const MAX_LINE_LENGTH = 300;

/** Anyone's text within a line. In `code` it is no link or mention either. */
const literal = (text: string): string =>
  `<code>${markupText(text).replace(/[\\`*_~[\]|$]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;

const clipped = (line: string): string => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);

function failure(result: Result): string {
  const lines = [result.message, ...bodyLines(result)];
  // The last lines are the commands.
  const kept = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 3), '…', ...lines.slice(-2)] : lines;
  const text = kept.map((line) => markupText(clipped(line))).join('\n');
  return `#### ${literal(`${result.verb} ${clipped(nameOf(result))}`)}\n\n<pre>\n${text}\n</pre>`;
}

function failures(failed: readonly Result[]): string[] {
  let length = 0;
  const told = failed.map(failure).filter((text) => {
    length += text.length;
    return length <= MAX_FAILURE_CHARACTERS;
  });
  const more = told.length < failed.length ? [`The HTML report has ${failed.length - told.length} more.`] : [];
  return failed.length > 0 ? ['### Failures', ...told, ...more] : [];
}

function acceptances({ commit, ...kinds }: Accepted): string[] {
  const table = ([title, rows]: [string, Acceptance[]]): string[] => {
    const lines = rows.map(({ id, change }) => `| ${literal(id)} | ${literal(change)} |`);
    return rows.length > 0 ? [[`| ${title} | What was accepted |`, '| --- | --- |', ...lines].join('\n')] : [];
  };
  const tables = Object.entries({ Outcome: kinds.outcomes, Timing: kinds.timings, Picture: kinds.pictures }).flatMap(
    table,
  );
  return [`### Accepted since ${short(commit)}`, ...(tables.length > 0 ? tables : ['No replay or baseline changed.'])];
}

/** A summary for a pull request. */
export function markdownText(results: readonly Result[], accepted?: Accepted): string {
  const failed = results.filter(({ status }) => status === 'failed');
  const count = `${failed.length > 0 ? `${failed.length} failed, ` : ''}${results.length - failed.length} passed`;
  return `${[`## Lab: ${count}`, ...failures(failed), ...(accepted ? acceptances(accepted) : [])].join('\n\n')}\n`;
}
