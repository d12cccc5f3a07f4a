import type { Game, Json } from '../../../engine/core/game.ts';
import { Recorder } from '../../../engine/replay/recorder.ts';
import { writeReplay } from '../../../engine/replay/write.ts';
import type { Attachment, Recording } from '../../api/attach.ts';
import type { Adapter } from '../../api/game.ts';
import { UNNAMED_GAME } from '../../replay/unnamed.ts';
import { outside, startInPage } from './start.ts';

/** Ends the last run's hold on its key. */
let letGo: (() => void) | undefined;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game's own object, with some members replaced. Its methods may use private fields, so they stay bound to it. */
function overlaid<Extra extends object>(game: Game, extra: Extra): Game & Extra {
  return new Proxy(extra, {
    get(_, key) {
      const value = Reflect.get(Object.hasOwn(extra, key) ? extra : game, key);
      return typeof value === 'function' ? value.bind(game) : value;
    },
    set: (_, key, value) => Reflect.set(game, key, value),
  }) as Game & Extra;
}

export async function startRecording(adapter: Adapter, attachment: Attachment): Promise<Game & Recording> {
  const { name, setup, saveKey = 'F8', seed = crypto.getRandomValues(new Uint32Array(1))[0] } = attachment;
  if (seed !== seed >>> 0)
    throw new RangeError(`attach: the seed must be a whole number from 0 to 4294967295, not ${seed}`);
  const { stepsPerSecond } = adapter;
  // The page's own bundler gives no way into private fields.
  const header = {
    publicOnly: true,
    game: name ?? UNNAMED_GAME,
    stepsPerSecond,
    seed,
    setup,
    contentHash: adapter.contentHash?.(),
  };
  const run = await startInPage(adapter, header);
  const recorder = new Recorder(run, header);
  const replayText = (): string => writeReplay(outside(() => recorder.toReplay()));
  const saveReplay = (): void => download(`${name ?? 'play'}-${seed}.replay.json`, replayText());

  const onKey = (event: KeyboardEvent): void => {
    if (event.code === saveKey && !event.repeat) saveReplay();
  };
  letGo?.();
  addEventListener('keydown', onKey);
  letGo = () => removeEventListener('keydown', onKey);

  return overlaid(run.game, {
    step: (input: Json = null) => outside(() => recorder.step(input)),
    pause: () => recorder.pause(),
    resume: () => recorder.resume(),
    replayText,
    saveReplay,
  });
}
