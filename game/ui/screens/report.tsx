import type { VNode } from 'preact';
import { setupForRerun } from '../../app/arena/setups.ts';
import { downloadReplay } from '../../app/download.ts';
import type { GameName } from '../../app/playable.ts';
import { isUnderTodaysRules } from '../../app/starts.ts';
import { t } from '../../app/text.ts';
import { personalBests } from '../../storage/history.ts';
import { describe } from '../arena/describe.ts';
import { Button } from '../components/button.tsx';
import { Facts } from '../components/readings.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { GAME_SCREENS } from '../games.ts';
import { Badges, factsOf, resultOf } from './outcome.tsx';

export function Report(): VNode | null {
  const client = useClient();
  const { reviews, runs, saves, shell } = client;
  const review = reviews.current.value;
  if (!review) return null;
  const { run, replay } = review;
  const Details = GAME_SCREENS[run.game as GameName]?.Report;
  const best = [...personalBests(saves.history.current.value)].some(({ id }) => id === run.id);
  const { killedBy } = run.outcome;
  const again = (): Promise<void> =>
    shell.notices.guard(() =>
      run.game === 'arena' && replay
        ? runs.start(run.game, ...setupForRerun(replay, client.settings))
        : runs.start(run.game, replay?.setup),
    );
  const aside = (
    <p class="dim">
      {run.title} <Badges marks={run.marks} best={best} />
    </p>
  );
  const actions = replay && (
    <>
      <Button onPress={() => downloadReplay(replay)}>{t('report.export')}</Button>
      <Button onPress={() => reviews.watch()}>{t('report.watch')}</Button>
      <Button first look="primary" onPress={again}>
        {t('report.again')}
      </Button>
    </>
  );
  return (
    <Page name="report" title={resultOf(run)} tone={String(run.outcome.result)} aside={aside} actions={actions}>
      <Pane label={t('report.title')}>
        {killedBy && <p class="cause">{t('report.killedBy', { name: describe(client, String(killedBy)).name })}</p>}
        {replay && !isUnderTodaysRules(client.playable(replay.game), replay) && (
          <p class="caution">{t('report.rulesChanged')}</p>
        )}
        {replay?.failure && <p class="caution">{t('report.crashed', { cause: replay.failure })}</p>}
        <Facts facts={[...factsOf(run), [t('fact.seed'), String(run.seed)]]} />
        {Details && run.details != null && <Details details={run.details} />}
      </Pane>
    </Page>
  );
}
