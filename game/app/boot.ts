import { Sound } from '../audio/sound.ts';
import { SynthBank } from '../audio/synth.ts';
import { Atlas } from '../render/atlas.ts';
import { Display } from '../render/display.ts';
import { compilePalette } from '../render/palette.ts';
import { Scene } from '../render/scene.ts';
import { Saves } from '../storage/saves.ts';
import { Client } from './client.ts';
import type { Content } from './content.ts';
import { openFiles } from './open-files.ts';
import { Tilesets } from './platformer/tilesets.ts';
import type { Shell } from './shell.ts';
import { t } from './text.ts';

function watchPage(client: Client): void {
  const { runs, sound } = client;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  client.prefersCalm.value = calm.matches;
  calm.addEventListener('change', () => {
    client.prefersCalm.value = calm.matches;
  });
  addEventListener('pagehide', () => runs.save());
  for (const type of ['pointerup', 'keydown']) addEventListener(type, () => sound.wake());
  addEventListener('contextmenu', (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles(client, [...(event.dataTransfer?.files ?? [])]);
  });
}

export async function bootClient(shell: Shell, content: Content): Promise<Client> {
  const { notices } = shell;
  const saves = new Saves({
    open: () => localStorage,
    report: (trouble, subject) => notices.post(t(`storage.${trouble}`, { what: t(`storage.${subject}`) }), true),
  });
  // Another tab may write while the rest starts.
  addEventListener('storage', () => saves.refresh());
  const palette = compilePalette(content.client.get('palette:standard', 'palette'));
  const shapes = [...content.shapes.values()].filter(({ id }) => !id.startsWith('shape:icon/'));
  const display = await Display.open(new Scene(new Atlas(shapes), palette), (trouble) => {
    notices.post(t(`picture.${trouble}`), trouble !== 'contextLost');
    if (trouble === 'contextLost') client.runs.pause();
  });
  const sound = new Sound(content.client.all('cue'), new SynthBank(), saves.settings.current.peek());
  const client = new Client({ shell, content, saves, display, sound, tilesets: await Tilesets.open(saves) });
  watchPage(client);
  return client;
}

/** Runs frames until the returned function is called. After a crash they only read the pads. */
export function startFrames(client: Client): () => void {
  let lastMs: number | undefined;
  let request = requestAnimationFrame(function frame(nowMs): void {
    const hasCrashed = client.shell.crash.peek() !== undefined;
    // A pad works the crash screen too. If reading it is what throws, no further frame is asked for.
    if (hasCrashed) client.devices.poll();
    request = requestAnimationFrame(frame);
    if (hasCrashed) return;
    const seconds = (nowMs - (lastMs ?? nowMs)) / 1000;
    lastMs = nowMs;
    client.frame(seconds);
  });
  return () => cancelAnimationFrame(request);
}
