import { dirname, join } from 'node:path';
import { type Bundle, cacheOf, isStale, manifestOf, readCached } from '../load/bundle.ts';
import { writeWhole } from '../project/files.ts';
import type { ScenarioJob } from '../scenario/task.ts';
import { Thread } from './thread.ts';
import type { Answer } from './worker.ts';

/** The first scenario that a command played, the last time that it was typed. */
interface Memo {
  command: string;
  script: Bundle;
  job: ScenarioJob;
  hangSeconds: number;
}

const MEMO = 'last-scenario.json';

let command: string | undefined;
let memo: Memo | undefined;
let spare: Promise<Thread> | undefined;
let played: Promise<Answer> | undefined;

function isCurrent({ file, digest }: Bundle): boolean {
  const manifest = manifestOf(file);
  return manifest?.digest === digest && !isStale(manifest);
}

/**
 * If the last command is typed again and no code has changed, a thread plays its first scenario while the lab loads
 * itself. The two take about as long as each other.
 */
export function takeHeadStart(root: string, words: readonly string[]): void {
  command = JSON.stringify(words);
  memo = readCached<Memo>(join(cacheOf(root), MEMO));
  // A project that was copied has the memo of the original.
  if (memo?.command !== command || dirname(memo.job.bundle.file) !== cacheOf(root) || !isCurrent(memo.script)) return;
  const thread = new Thread(memo.script);
  if (isCurrent(memo.job.bundle)) played = thread.run({ task: 'playScenario', args: memo.job }, memo.hangSeconds);
  spare = Promise.resolve(played).then(() => thread);
}

/** The thread that has had a head start, to the first who asks. */
export function claimHeadStart(): Promise<Thread> | undefined {
  const claimed = spare;
  spare = undefined;
  return claimed;
}

/** Keeps a command's first scenario for the next time. If it is the very one that had a head start, gives its answer. */
export function answerFromHeadStart(start: Omit<Memo, 'command'>): Promise<Answer> | undefined {
  if (command === undefined) return undefined;
  const text = JSON.stringify({ command, ...start });
  command = undefined;
  if (text === JSON.stringify(memo)) return played;
  writeWhole(join(dirname(start.job.bundle.file), MEMO), text);
  return undefined;
}
