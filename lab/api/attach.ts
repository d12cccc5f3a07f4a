import type { Game, Json, RunOptions } from '../../engine/core/game.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Adapter } from './game.ts';

/** How a page shows a game. */
export interface Staging<Run = Game> {
  /** Draws a run as it stands. */
  render(run: Run): unknown;
  /** The game's name in `lab.config.ts`. A project with one game needs none. */
  name?: string;
  /** Puts up a screen that the adapter or a capture names. `render` is called next. */
  show?(screen: string, run: Run): unknown;
  /** Plays a replay for `--open`, in a page that has a viewer of its own. */
  watch?(replay: Replay): unknown;
}

export interface Attachment<Run = Game, Setup = Json> extends Staging<Run>, Partial<Omit<RunOptions<Setup>, 'inert'>> {
  /** The `code` of the key that saves the replay, or false for none. By default F8. */
  saveKey?: string | false;
}

export interface Recording {
  /** The text of a replay file of the run so far. */
  replayText(): string;
  /** Offers that file as a download. */
  saveReplay(): void;
}

/** The lab sets it before a page's own scripts run. */
export const driven = globalThis as { labDriver?: { offer(adapter: Adapter, staging: Staging): void } };

/** `--open` adds this to the page's address, with the local port that has the replay. */
export const WATCH_FRAGMENT = '#lab-replay=';

/**
 * Lets `lab visual`, `lab bench --render` and `--open` step a page that keeps its own recordings. It says whether
 * the lab opened the page, which must then not start its own loop.
 */
export function offerToLab<Input, State, Setup, Run extends Game<Input, State>>(
  game: Adapter<Input, State, Setup, Run>,
  staging: Staging<Run>,
): boolean {
  const offered = [game, staging] as unknown as [Adapter, Staging];
  const port = Number(location.hash.split(WATCH_FRAGMENT)[1]);
  if (driven.labDriver) driven.labDriver.offer(...offered);
  else if (port) void import('../browser/page/watch.ts').then(({ watch }) => watch(...offered, port));
  return Boolean(driven.labDriver || port);
}

/**
 * Starts a run in the game's own page, and records each step of it. The seed is random by default. When the lab
 * opened the page it plays runs of its own there, and the promise stays pending, so the page's loop never starts.
 */
export async function attach<Input, State, Setup, Run extends Game<Input, State>>(
  game: Adapter<Input, State, Setup, Run>,
  attachment: Attachment<Run, Setup>,
): Promise<Run & Recording> {
  if (offerToLab(game, attachment)) return new Promise(() => {});
  const { startRecording } = await import('../browser/page/recording.ts');
  return (await startRecording(game as unknown as Adapter, attachment as unknown as Attachment)) as Run & Recording;
}
