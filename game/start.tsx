import './ui/styles/index.css';
import { render } from 'preact';
import { ContentError } from '../engine/content/problem.ts';
import { bootClient } from './app/boot.ts';
import type { Client } from './app/client.ts';
import { loadAllContent } from './app/content.ts';
import { describeCrash } from './app/crash.ts';
import { Shell } from './app/shell.ts';
import { App } from './ui/app.tsx';
import { MenuInput } from './ui/menu-input.ts';
import { followTheme } from './ui/theme.ts';

/** Boots the game into the page, as far as its main menu. It gives no client if the content is broken. */
export async function startClient(): Promise<Client | undefined> {
  const shell = new Shell();
  const root = document.body.appendChild(Object.assign(document.createElement('main'), { id: 'ui' }));
  let client: Client | undefined;
  function crash(error: unknown): void {
    shell.crash.value ??= describeCrash(error, client?.activity.peek());
    shell.send({ type: 'crash' });
    // The error may have come from a component, which leaves the old tree unable to render.
    render(null, root);
    render(<App shell={shell} client={client} />, root);
  }
  // An error from a browser extension or a resize observer comes without an object, and is none of ours.
  addEventListener('error', ({ error }) => error && !shell.crash.peek() && crash(error));
  addEventListener('unhandledrejection', ({ reason }) => shell.crash.peek() || crash(reason));
  render(<App shell={shell} />, root);
  try {
    client = await bootClient(shell, loadAllContent());
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    shell.problems.value = error.problems;
    shell.send({ type: 'fail' });
    return undefined;
  }
  client.display.painter.canvas.setAttribute('aria-hidden', 'true');
  root.before(client.display.painter.canvas);
  client.devices.listen(new MenuInput(client));
  followTheme(client);
  shell.send({ type: 'ready' });
  render(<App shell={shell} client={client} />, root);
  return client;
}
