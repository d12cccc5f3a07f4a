#!/usr/bin/env node
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { takeHeadStart } from './pool/head-start.ts';
import { configFileAround } from './project/root.ts';

const { stdout, stderr, env } = process;
const write = stdout.write.bind(stdout);
// Standard output is for results alone, whatever a config or a project's own verb prints.
stdout.write = stderr.write.bind(stderr);
// A reader that has seen enough, such as `head`, closes the pipe.
stdout.on('error', () => {});

// A handler runs between writes and never during one, so no file is left half made.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

let finished = false;
process.on('exit', (code) => {
  if (finished || code > 128) return;
  const error = "The lab was ended before it had finished, by the project's config or one of its verbs.";
  if (process.argv.includes('--json')) write(`${JSON.stringify({ ok: false, error, results: [] })}\n`);
  stderr.write(`${error}\n`);
  process.exitCode = 2;
});

// A game that reads a file by a relative path finds it wherever the command was typed.
const cwd = process.cwd();
const config = configFileAround(cwd);
if (config) process.chdir(dirname(config));
if (config) takeHeadStart(dirname(config), process.argv.slice(2));
const { runLab } = await import('./cli/main.ts');
const code = await runLab(process.argv.slice(2), {
  cwd,
  out: write,
  err: (text) => stderr.write(text),
  colour: stdout.isTTY && stdout.hasColors(),
  progress:
    stderr.isTTY && env.TERM !== 'dumb'
      ? (text) => stderr.write(`\r\x1b[K${text.replace(/\p{Cc}/gu, ' ').slice(0, (stderr.columns || 80) - 1)}`)
      : undefined,
});
finished = true;
write('', () => stderr.write('', () => process.exit(code)));
