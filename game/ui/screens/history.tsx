import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatNumber, formatTime, t } from '../../app/text.ts';
import { MOST_RUNS, personalBests } from '../../storage/history.ts';
import { Button } from '../components/button.tsx';
import { Tabs } from '../components/fields.tsx';
import { FileButton } from '../components/file-button.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { Badges, resultOf } from './outcome.tsx';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function History(): VNode {
  const { saves, reviews, runs } = useClient();
  const tab = useSignal<'recent' | 'bests'>('recent');
  const all = saves.history.current.value;
  const bests = personalBests(all);
  const shown = tab.value === 'recent' ? all : all.filter((run) => bests.has(run));
  const suspended = tab.value === 'recent' ? saves.suspended.value : [];
  const tabs = (
    <Tabs label={t('menu.history')} tab={tab} options={['recent', 'bests']} nameOf={(name) => t(`history.${name}`)} />
  );
  return (
    <Page name="history" title={t('menu.history')} aside={tabs} actions={<FileButton label={t('history.import')} />}>
      <Pane class="rows">
        {suspended.map((run) => (
          <Button key={run.id} look="row" class="past" onPress={() => runs.continue(run)}>
            <strong>{t('menu.continue')}</strong>
            <span class="caption">
              {run.title}
              <small>{DATE.format(run.savedAt)}</small>
            </span>
            <Badges marks={run.marks} />
            <span class="reading">{formatTime(run.seconds)}</span>
            <span class="reading" />
          </Button>
        ))}
        {shown.map((run) => (
          <Button key={run.id} look="row" class="past" onPress={() => reviews.openPast(run)}>
            <strong data-tone={run.outcome.result}>{resultOf(run)}</strong>
            <span class="caption">
              {run.title}
              <small>{DATE.format(run.endedAt)}</small>
            </span>
            <Badges marks={run.marks} best={bests.has(run)} />
            <span class="reading">{formatTime(Number(run.outcome.seconds ?? 0))}</span>
            <span class="reading">{typeof run.outcome.score === 'number' && formatNumber(run.outcome.score)}</span>
          </Button>
        ))}
        <p class="empty">
          {shown.length + suspended.length === 0 ? t('history.empty') : t('history.kept', { most: MOST_RUNS })}
        </p>
      </Pane>
    </Page>
  );
}
