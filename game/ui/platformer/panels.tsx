import type { VNode } from 'preact';
import type { Json } from '../../../engine/core/game.ts';
import { coinsIn, type Platformer, STEPS_PER_SECOND } from '../../../engine/platformer/index.ts';
import type { Activity } from '../../app/activity.ts';
import { platformerDetails } from '../../app/platformer/playable.ts';
import type { Play } from '../../app/play.ts';
import { contextOf } from '../../app/playable.ts';
import { formatTime, t } from '../../app/text.ts';
import { Icon } from '../components/icon.tsx';
import { Facts, Meter } from '../components/readings.tsx';
import { Panel } from '../components/screen.tsx';
import { useLive } from '../context.ts';
import { factsOf } from '../screens/outcome.tsx';

const TITLE_STEPS = 4 * STEPS_PER_SECOND;

function Timer({ game }: { game: Platformer }): VNode {
  return <b>{useLive(() => formatTime(game.progress.steps / STEPS_PER_SECOND, 1))}</b>;
}

export function PlatformerHud({ activity }: { activity: Activity }): VNode {
  const game = contextOf<Platformer>(activity.run);
  const index = useLive(() => game.progress.level);
  const coins = useLive(() => game.progress.levelCoins);
  const deaths = useLive(() => game.progress.deaths);
  const titled = useLive(() => game.progress.levelSteps < TITLE_STEPS);
  const { name, description, level } = game.courses[index];
  return (
    <div class="hud">
      <div class="vitals">
        <Icon shape="shape:platformer/coin" colour="pickup" />
        <b>{coins}</b>
        <small>/ {coinsIn(level)}</small>
      </div>
      <div class="clock">
        <Timer game={game} />
        <small>{name}</small>
      </div>
      <div class="score">
        <small>{t('hud.deaths', { deaths })}</small>
      </div>
      {titled && (
        <div key={index} class="banner" role="status">
          {game.courses.length > 1 && (
            <small>{t('hud.course', { level: index + 1, levels: game.courses.length })}</small>
          )}
          <b>{name}</b>
          <p>{description}</p>
        </div>
      )}
    </div>
  );
}

export function PlatformerReport({ details }: { details?: Json }): VNode | null {
  const splits = platformerDetails.safeParse(details).data?.splits ?? [];
  const longest = Math.max(...splits.map(({ seconds }) => seconds));
  return splits.length === 0 ? null : (
    <Panel title={t('report.splits')}>
      <ul class="sources">
        {splits.map(({ name, seconds }) => (
          <li key={name}>
            <span>{name}</span>
            <Meter share={seconds / longest} />
            <span class="reading">{formatTime(seconds, 2)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function PlatformerPaused({ play }: { play: Play }): VNode {
  return (
    <>
      <Facts facts={factsOf({ game: 'platformer', outcome: play.run.outcome() })} />
      <p class="prose">{contextOf<Platformer>(play.run).course.description}</p>
      <PlatformerReport details={play.playable.summarise(play.run, play.chronicle).details} />
    </>
  );
}
