import type { VNode } from 'preact';
import { PRODUCT_VERSION } from '../../../engine/replay/index.ts';
import { MENU_PAGES } from '../../app/screens.ts';
import { formatTime, t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { Logo } from '../components/logo.tsx';
import { MenuHints } from '../components/prompt.tsx';
import { Layer } from '../components/screen.tsx';
import { useClient } from '../context.ts';

export function MainMenu(): VNode {
  const { shell, saves, runs } = useClient();
  const [suspended] = saves.suspended.value;
  return (
    <Layer name="main" remembers>
      <div>
        <Logo />
        <p class="tagline">{t('menu.tagline')}</p>
      </div>
      <nav class="menu">
        {suspended && (
          <Button look="item" onPress={() => runs.continue(suspended)}>
            {t('menu.continue')}
            <small>
              {suspended.title} · {formatTime(suspended.seconds)}
            </small>
          </Button>
        )}
        {MENU_PAGES.map((page) => (
          <Button key={page} look="item" data-opens onPress={() => shell.send({ type: page })}>
            {t(`menu.${page}`)}
          </Button>
        ))}
      </nav>
      <footer>
        <span class="dim">{t('menu.version', { version: PRODUCT_VERSION })}</span>
        <MenuHints top />
      </footer>
    </Layer>
  );
}
