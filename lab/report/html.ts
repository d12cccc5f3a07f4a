import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ownBundle, stampOf } from '../load/bundle.ts';
import { writeWhole } from '../project/files.ts';
import type { Result } from '../results/result.ts';
import { markupText } from './markup.ts';
import { readResult, resultFiles } from './stored.ts';
import type { Entry } from './view/entries.ts';

export const REPORT_FILE = 'reports/index.html';

const LINE_START = '<script type="application/json" data-key="';
const KEY_LENGTH = 24;
/** The viewer's bundle holds this library, and no comments. */
const NOTICE = '<!-- Charts by uPlot: copyright Leon Sorokin, under the MIT licence. -->';

const sha256 = (text: string | Buffer): string => createHash('sha256').update(text).digest('base64');

/** A result's line of the page. Its evidence is packed, so that the page unpacks only what is looked at. */
function lineOf({ evidence, ...result }: Result, key = ''): Buffer {
  const packed = evidence && gzipSync(JSON.stringify(evidence), { level: 3 }).toString('base64');
  const entry: Entry = { ...result, packed };
  return Buffer.from(`${LINE_START}${key}">${JSON.stringify(entry).replaceAll('<', '\\u003c')}</script>\n`);
}

/** The whole lines of the last report, by their keys. */
function linesIn(path: string): Map<string, Buffer> {
  const page = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const lines = new Map<string, Buffer>();
  for (let start = page.indexOf(LINE_START), end = 0; start >= 0; start = page.indexOf(LINE_START, end)) {
    end = page.indexOf('\n', start) + 1;
    if (end === 0) break;
    const line = page.subarray(start, end);
    lines.set(line.toString('latin1', LINE_START.length, LINE_START.length + KEY_LENGTH), line);
  }
  return lines;
}

async function writePage(root: string, lines: Buffer[]): Promise<void> {
  const { file } = await ownBundle(root, 'lab/report/view/main.ts', 'browser');
  const code = `${readFileSync(file, 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3C')}({})`;
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${sha256(code)}'`;
  const head = `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${markupText(basename(root))}</title>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
`;
  const tail = `${NOTICE}\n<script>${code}</script>\n</body>\n</html>\n`;
  writeWhole(join(root, REPORT_FILE), Buffer.concat([Buffer.from(head), ...lines, Buffer.from(tail)]));
}

/** Makes the report show exactly these results. */
export function writeReport(root: string, results: readonly Result[]): Promise<void> {
  return writePage(
    root,
    results.map((result) => lineOf(result)),
  );
}

/** Makes the report show every stored result. Only those that changed since the last time are read. */
export function refreshReport(root: string): Promise<void> {
  const reports = join(root, 'reports');
  const known = linesIn(join(root, REPORT_FILE));
  const lines = resultFiles(reports).map((file) => {
    const path = join(reports, file);
    const key = sha256(`${file} ${stampOf(path)}`).slice(0, KEY_LENGTH);
    return known.get(key) ?? lineOf(readResult(path, `reports/${file}`), key);
  });
  return writePage(root, lines);
}
