import type { ComponentType, VNode } from 'preact';
import type { Client } from '../app/client.ts';
import type { Screen } from '../app/screens.ts';
import type { Shell } from '../app/shell.ts';
import { Overlay } from '../diagnostics/overlay.tsx';
import { Codex } from './arena/codex.tsx';
import { Setup } from './arena/setup.tsx';
import { NoticeList } from './components/notice-list.tsx';
import { ClientContext } from './context.ts';
import { Levels } from './platformer/levels.tsx';
import { History } from './screens/history.tsx';
import { MainMenu } from './screens/main-menu.tsx';
import { Pause } from './screens/pause.tsx';
import { Playing } from './screens/playing.tsx';
import { Report } from './screens/report.tsx';
import { SettingsPage } from './screens/settings.tsx';
import { Boot, Broken, Crashed } from './screens/trouble.tsx';
import { ReplayViewer } from './screens/viewer.tsx';

const SCREENS: Record<Screen, ComponentType<{ shell: Shell }>> = {
  boot: Boot,
  broken: Broken,
  crash: Crashed,
  main: MainMenu,
  setup: Setup,
  levels: Levels,
  history: History,
  codex: Codex,
  settings: SettingsPage,
  play: Playing,
  pause: Pause,
  report: Report,
  viewer: ReplayViewer,
};

/** The whole interface. There is no client until the game has booted. */
export function App({ shell, client }: { shell: Shell; client?: Client }): VNode {
  const screen = shell.screen.value;
  const Current = SCREENS[screen];
  return (
    <ClientContext.Provider value={client}>
      <div class="screen">
        <Current shell={shell} />
      </div>
      <NoticeList shell={shell} />
      {client && screen !== 'crash' && shell.showsDiagnostics.value && <Overlay />}
    </ClientContext.Provider>
  );
}
