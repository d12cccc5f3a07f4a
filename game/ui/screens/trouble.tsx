import type { VNode } from 'preact';
import { formatProblem } from '../../../engine/content/problem.ts';
import { download } from '../../app/download.ts';
import type { Shell } from '../../app/shell.ts';
import { t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { Logo } from '../components/logo.tsx';
import { Layer, Pane } from '../components/screen.tsx';

export function Boot(): VNode {
  return (
    <Layer name="boot">
      <Logo />
      <p class="dim">{t('boot.loading')}</p>
    </Layer>
  );
}

export function Broken({ shell }: { shell: Shell }): VNode {
  return (
    <Layer name="broken">
      <div class="dialog">
        <h1>{t('boot.broken')}</h1>
        <p>{t('boot.advice')}</p>
        <Pane label={t('boot.problems')}>
          <pre>{shell.problems.value.map(formatProblem).join('\n\n')}</pre>
        </Pane>
      </div>
    </Layer>
  );
}

export function Crashed({ shell }: { shell: Shell }): VNode {
  const { message = '', report = '' } = shell.crash.value ?? {};
  return (
    <Layer name="crash">
      <div class="dialog">
        <h1>{t('crash.title')}</h1>
        <p>{t('crash.advice')}</p>
        <Pane label={t('crash.error')}>
          <pre>{message}</pre>
        </Pane>
        <footer>
          <Button first look="primary" onPress={() => download('bullet-heaven-crash.replay.json', report)}>
            {t('crash.save')}
          </Button>
          <Button onPress={() => location.reload()}>{t('crash.restart')}</Button>
        </footer>
      </div>
    </Layer>
  );
}
