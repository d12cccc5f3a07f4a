import type { VNode } from 'preact';
import type { Json } from '../../../engine/core/game.ts';
import { type ArenaDetails, arenaDetails } from '../../app/arena/details.ts';
import { formatNumber, formatTime, t } from '../../app/text.ts';
import { Icon } from '../components/icon.tsx';
import { Meter } from '../components/readings.tsx';
import { Panel } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { describe } from './describe.ts';

const MOST_SOURCES = 6;

function Sources({ title, totals, tone }: { title: string; totals: Record<string, number>; tone: string }): VNode {
  const client = useClient();
  const sorted = Object.entries(totals).sort((a, b) => b[1] - a[1]);
  const rows = sorted
    .slice(0, MOST_SOURCES)
    .map(([id, amount]): [string, number] => [describe(client, id).name, amount]);
  const rest = sorted.slice(MOST_SOURCES).reduce((sum, [, amount]) => sum + amount, 0);
  if (rest > 0) rows.push([t('report.others'), rest]);
  return (
    <Panel title={title}>
      <ul class="sources">
        {rows.map(([name, amount]) => (
          <li key={name}>
            <span>{name}</span>
            <Meter class={tone} share={amount / rows[0][1]} />
            <span class="reading">{formatNumber(amount)}</span>
          </li>
        ))}
      </ul>
      {rows.length === 0 && <p class="dim">{t('report.none')}</p>}
    </Panel>
  );
}

/** Health and the size of the crowd through the run, each against its own peak. */
function Timeline({ timeline, milestones }: ArenaDetails): VNode {
  const client = useClient();
  const most = (column: number): number => Math.max(1, ...timeline.map((row) => row[column]));
  // A run that was taken up from a snapshot has no story before it.
  const start = timeline[0]?.[0] ?? 0;
  const across = (seconds: number): number => (100 * (seconds - start)) / Math.max(1, most(0) - start);
  const points = (column: number): string =>
    timeline.map((row) => `${across(row[0])},${100 - (96 * row[column]) / most(column)}`).join(' ');
  return (
    <Panel title={t('report.timeline')} class="wide">
      <div class="chart">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t('report.chart')}>
          <polygon class="crowd" points={`0,100 ${points(2)} 100,100`} />
          <polyline class="health" points={points(1)} />
        </svg>
        {milestones.map(({ id, seconds }) => (
          <small key={seconds} style={{ right: `${100 - across(seconds)}%` }}>
            {describe(client, id).name}
          </small>
        ))}
      </div>
      <p class="legend">
        <span>{formatTime(start)}</span>
        <span class="health">{t('report.health', { most: most(1) })}</span>
        <span class="crowd">{t('report.crowd', { most: formatNumber(most(2)) })}</span>
        <span>{formatTime(most(0))}</span>
      </p>
    </Panel>
  );
}

export function ArenaReport({ details }: { details: Json }): VNode | null {
  const client = useClient();
  const { data } = arenaDetails.safeParse(details);
  if (!data) return null;
  return (
    <div class="panels">
      <Timeline {...data} />
      <Panel title={t('report.build')}>
        <ul class="held">
          {data.build.map(({ id, rank }) => (
            <li key={id}>
              <Icon {...describe(client, id).icon} /> {describe(client, id).name} {rank > 1 && <b>{rank}</b>}
            </li>
          ))}
        </ul>
      </Panel>
      <Sources title={t('report.dealt')} totals={data.dealt} tone="dealt" />
      <Sources title={t('report.taken')} totals={data.taken} tone="taken" />
    </div>
  );
}
