import { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { Staging } from '../../api/attach.ts';
import type { Adapter } from '../../api/game.ts';
import { outside, startInPage } from './start.ts';

/** After a longer frame, as in a hidden tab, the time is let go. */
const LONGEST_FRAME_MS = 100;
const BAR_STYLE =
  'position:fixed;left:8px;bottom:8px;z-index:2147483647;display:flex;gap:8px;align-items:center;padding:6px 10px;' +
  'border-radius:8px;background:#151a24e6;color:#e6eaf2;font:13px system-ui,sans-serif';

/** Puts the controls on the page, and gives the element that says how things stand. */
function showBar(buttons: Record<string, () => void>): HTMLElement {
  const bar = document.body.appendChild(document.createElement('div'));
  bar.style.cssText = BAR_STYLE;
  for (const [textContent, onclick] of Object.entries(buttons))
    bar.append(Object.assign(document.createElement('button'), { textContent, onclick }));
  return bar.appendChild(document.createElement('output'));
}

async function play(adapter: Adapter, { render }: Staging, replay: Replay): Promise<void> {
  const run = await startInPage(adapter, replay);
  const playback = new Playback(run, replay);
  let [isPlaying, owedSteps, lastMs] = [true, 0, performance.now()];
  const status = showBar({
    'Play or pause': () => {
      isPlaying = !isPlaying;
    },
    'One step': () => {
      [isPlaying, owedSteps] = [false, 1];
    },
    // A run needs fresh modules.
    Restart: () => location.reload(),
  });
  while (!playback.isDone) {
    const nowMs = await new Promise(requestAnimationFrame);
    if (isPlaying) owedSteps += (Math.min(nowMs - lastMs, LONGEST_FRAME_MS) * replay.stepsPerSecond) / 1000;
    lastMs = nowMs;
    try {
      for (; owedSteps >= 1 && !playback.isDone; owedSteps--) outside(() => playback.step());
      await render(run.game);
    } catch (error) {
      status.textContent = `Step ${playback.steps} threw: ${error}`;
      throw error;
    }
    const drift = playback.mismatch ? `. It left the recording by step ${playback.mismatch.step}` : '';
    status.textContent = `Step ${playback.steps} of ${replay.inputs.length}${drift}`;
  }
}

/** Plays the replay that `--open` serves on a port of this machine. */
export async function watch(adapter: Adapter, staging: Staging, port: number): Promise<void> {
  const answer = await fetch(`http://127.0.0.1:${port}/replay.json`).catch(() => undefined);
  if (!answer?.ok) {
    showBar({}).textContent = 'The lab no longer serves this replay. Run its command again.';
    return;
  }
  const replay: Replay = await answer.json();
  if ((staging.name ?? replay.game) !== replay.game) return;
  await (staging.watch ? staging.watch(replay) : play(adapter, staging, replay));
}
