import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { MenuHints } from '../components/prompt.tsx';
import { Layer, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { GAME_SCREENS } from '../games.ts';

export function Pause(): VNode | null {
  const { runs, shell } = useClient();
  const sure = useSignal(false);
  const { play } = runs;
  if (!play) return null;
  const { Paused } = GAME_SCREENS[play.playable.name];
  function restartLevel(): void {
    play?.send({ command: { type: 'restart' } });
    runs.resume();
  }
  function end(): void {
    if (sure.value) runs.finish();
    sure.value = true;
  }
  return (
    <Layer name="pause" remembers>
      <div class="page">
        <header>
          <h1>{t('pause.title')}</h1>
          <p class="dim">{play.playable.summarise(play.run, play.chronicle).title}</p>
        </header>
        <div class="split">
          <nav class="menu">
            <Button look="item" back onPress={() => runs.resume()}>
              {t('pause.resume')}
            </Button>
            {play.playable.name === 'platformer' ? (
              <Button look="item" onPress={restartLevel}>
                {t('pause.restartLevel')}
              </Button>
            ) : (
              <Button look="item" data-opens onPress={() => shell.send({ type: 'codex' })}>
                {t('menu.codex')}
              </Button>
            )}
            <Button look="item" data-opens onPress={() => shell.send({ type: 'settings' })}>
              {t('menu.settings')}
            </Button>
            <Button look="item" onPress={() => runs.quit()}>
              {t('pause.quit')}
            </Button>
            <Button look="item" onBlur={() => (sure.value = false)} onPress={end}>
              {t(sure.value ? 'pause.sure' : 'pause.end')}
            </Button>
          </nav>
          <Pane label={t('pause.run')}>
            <Paused play={play} />
          </Pane>
        </div>
        <footer>
          <MenuHints />
        </footer>
      </div>
    </Layer>
  );
}
