import { dirname, join } from 'node:path';
import { type Bundle, cacheOf, isStale, manifestOf, readCached } from '../load/bundle.ts';
import { writeWhole } from '../project/files.ts';
import type { GameBundle } from './sources.ts';
import { Thread } from './thread.ts';

/** The first scenario's game that a command played, the last time that it was typed. */
interface Memo {
  command: string;
  script: Bundle;
  game: GameBundle;
  hangSeconds: number;
}

const MEMO = 'last-command.json';

let command: string | undefined;
let memo: Memo | undefined;
let spare: Promise<Thread> | undefined;

function isCurrent({ file, digest }: Bundle): boolean {
  const manifest = manifestOf(file);
  return manifest?.digest === digest && !isStale(manifest);
}

/**
 * If the last command is typed again and no code has changed, a thread loads its game while the lab loads itself.
 * The two take about as long as each other, and longer than a scenario does.
 */
export function takeHeadStart(root: string, words: readonly string[]): void {
  command = JSON.stringify(words);
  memo = readCached<Memo>(join(cacheOf(root), MEMO));
  // A project that was copied has the memo of the original.
  if (memo?.command !== command || dirname(memo.game.file) !== cacheOf(root) || !isCurrent(memo.script)) return;
  const thread = new Thread(memo.script);
  const job = { task: 'describeGame', args: memo.game } as const;
  spare = isCurrent(memo.game) ? thread.run(job, memo.hangSeconds).then(() => thread) : Promise.resolve(thread);
}

/** The thread that has had a head start, to the first who asks. */
export function claimHeadStart(): Promise<Thread> | undefined {
  const claimed = spare;
  spare = undefined;
  return claimed;
}

/** Only a command's first game is kept. */
export function rememberStart(start: Omit<Memo, 'command'>): void {
  if (command === undefined) return;
  const text = JSON.stringify({ command, ...start });
  command = undefined;
  if (text !== JSON.stringify(memo)) writeWhole(join(dirname(start.game.file), MEMO), text);
}
