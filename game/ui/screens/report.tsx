import type { VNode } from 'preact';
import { setupForRerun } from '../../app/arena/setups.ts';
import { downloadReplay } from '../../app/download.ts';
import type { GameName } from '../../app/playable.ts';
import type { Review } from '../../app/reviews.ts';
import { isUnderTodaysRules } from '../../app/starts.ts';
import { formatPercent, t } from '../../app/text.ts';
import { personalBests } from '../../storage/history.ts';
import { describe } from '../arena/describe.ts';
import { Button } from '../components/button.tsx';
import { Facts, Meter } from '../components/readings.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient, useLive } from '../context.ts';
import { GAME_SCREENS } from '../games.ts';
import { Badges, factsOf, resultOf } from './outcome.tsx';

const SUGGESTED = { first: true, look: 'primary' } as const;

/** The game's own part. A replay file does not hold it, so there it comes from playing the replay through. */
function Details({ review: { run, survey } }: { review: Review }): VNode | null {
  const progress = useLive(() => survey && !survey.isDone && Math.floor(survey.progress * 100) / 100);
  const Panels = GAME_SCREENS[run.game as GameName]?.Report;
  const details = run.details ?? survey?.details;
  if (details != null) return Panels ? <Panels details={details} /> : null;
  return typeof progress === 'number' ? (
    <div class="panel">
      <p class="dim">{t('report.surveying', { progress: formatPercent(progress) })}</p>
      <Meter share={progress} />
    </div>
  ) : null;
}

function Cautions({ review: { replay, keyframes } }: { review: Review }): VNode | null {
  const client = useClient();
  const hasDiverged = useLive(() => keyframes.hasDiverged);
  if (!replay) return null;
  return (
    <>
      {(hasDiverged || !isUnderTodaysRules(client.playable(replay.game), replay)) && (
        <p class="caution">{t('report.rulesChanged')}</p>
      )}
      {replay.failure && <p class="caution">{t('report.crashed', { cause: replay.failure })}</p>}
    </>
  );
}

export function Report(): VNode | null {
  const client = useClient();
  const { reviews, runs, saves, shell } = client;
  const review = reviews.current.value;
  if (!review) return null;
  const { run, replay } = review;
  const best = [...personalBests(saves.history.current.value)].some(({ id }) => id === run.id);
  const isImported = run.id === '';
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
      <Button {...(isImported && SUGGESTED)} onPress={() => reviews.watch()}>
        {t('report.watch')}
      </Button>
      <Button {...(!isImported && SUGGESTED)} onPress={again}>
        {t('report.again')}
      </Button>
    </>
  );
  return (
    <Page name="report" title={resultOf(run)} tone={String(run.outcome.result)} aside={aside} actions={actions}>
      <Pane label={t('report.title')}>
        {killedBy && <p class="cause">{t('report.killedBy', { name: describe(client, String(killedBy)).name })}</p>}
        <Cautions key={review} review={review} />
        <Facts facts={[...factsOf(run), [t('fact.seed'), String(run.seed)]]} />
        <Details key={run} review={review} />
      </Pane>
    </Page>
  );
}
