import type { StepInput } from '../../engine/core/input.ts';
import { type Replay, writeReplay } from '../../engine/replay/index.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(replay: Replay<StepInput>): void {
  download(`${replay.game}-${replay.seed}-${replay.inputs.length}.replay.json`, writeReplay(replay));
}
