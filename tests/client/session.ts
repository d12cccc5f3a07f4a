import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Playback, readReplay, startRun } from '../../engine/replay/index.ts';
import { launchBrowser } from '../../lab/browser/launch.ts';
import { arenaGame } from '../arena.ts';
import { Sandbox } from '../lab/sandbox.ts';
import { ROOT } from '../root.ts';
import { Player } from './player.ts';
import { releaseFile } from './release.ts';

/**
 * Gives a test file one browser. The function that it returns opens the released game in a profile of its own, or
 * `beside` another player in theirs, and fails the test if the page throws or asks for anything.
 */
export function useRelease() {
  let [browser, file] = [];
  beforeAll(async () => {
    [browser, file] = await Promise.all([launchBrowser(), releaseFile()]);
  });
  afterAll(() => browser?.close());
  return async ({ beside, ...options } = {}) => {
    const context = beside?.page.browserContext() ?? (await browser.createBrowserContext());
    const player = await Player.open(context, options.file ?? file, options);
    onTestFinished(async () => {
      if (!beside) await context.close();
      expect(player.faults).toEqual([]);
    });
    return player;
  };
}

/** Runs `lab replay` on a file that the game gave. */
export async function labReplay(text) {
  const games = Object.fromEntries(['arena', 'platformer'].map((name) => [name, join(ROOT, `lab/games/${name}.ts`)]));
  const sandbox = new Sandbox(
    { 'lab.config.ts': `export default ${JSON.stringify({ games })};`, 'run.replay.json': text },
    null,
  );
  const { runLab } = await import('../../lab/cli/main.ts');
  let output = '';
  const code = await runLab(['replay', 'run.replay.json', '--json'], {
    cwd: sandbox.root,
    out: (part) => (output += part),
    err() {},
  });
  const { results, error } = JSON.parse(output);
  return { code, error, ...results[0] };
}

/** Plays an arena replay in one go, in Node, and expects every checksum in it. */
export async function verified(text) {
  const replay = readReplay(text, 'the replay');
  const run = await startRun(arenaGame, replay);
  const playback = new Playback(run, replay);
  while (!playback.isDone) playback.step();
  expect(playback.mismatch).toBeUndefined();
  expect(run.checksum()).toBe(replay.finalChecksum);
  return replay;
}
