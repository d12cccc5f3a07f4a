import type { Result } from '../results/result.ts';
import { bodyLines, nameOf } from '../results/words.ts';
import { markupText } from './markup.ts';

const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : [` ${name}="${markupText(String(value))}"`]))
    .join('');

function totals(results: readonly Result[]): Record<string, number> {
  const failures = results.filter(({ status }) => status === 'failed').length;
  const time = results.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0) / 1000;
  return { tests: results.length, failures, errors: 0, time };
}

function testCase(result: Result): string {
  const { verb, file, status, message, durationMs = 0 } = result;
  const start = `    <testcase${attributes({ classname: verb, name: nameOf(result), file, time: durationMs / 1000 })}`;
  if (status === 'passed') return `${start}/>`;
  const text = [message, ...bodyLines(result)].map(markupText).join('\n');
  return `${start}>\n      <failure${attributes({ message })}>${text}</failure>\n    </testcase>`;
}

/** JUnit's XML, with a suite for each verb. */
export function junitText(results: readonly Result[]): string {
  const suites = [...new Set(results.map(({ verb }) => verb))].flatMap((name) => {
    const members = results.filter(({ verb }) => verb === name);
    return [`  <testsuite${attributes({ name, ...totals(members) })}>`, ...members.map(testCase), '  </testsuite>'];
  });
  const whole = `<testsuites${attributes({ name: 'lab', ...totals(results) })}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', whole, ...suites, '</testsuites>', ''].join('\n');
}
