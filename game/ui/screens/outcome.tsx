import type { VNode } from 'preact';
import { formatNumber, formatTime, isLine, t } from '../../app/text.ts';
import type { PastRun } from '../../storage/history.ts';

export function resultOf({ game, outcome }: PastRun): string {
  const key = [`result.${game}.${outcome.result}`, `result.${outcome.result}`].find(isLine);
  return key ? t(key) : String(outcome.result ?? '');
}

/** A stored outcome may come from any release, so it shows only the facts that have a name here. */
export function factsOf({ game, outcome }: Pick<PastRun, 'game' | 'outcome'>): [label: string, value: string][] {
  return Object.entries(outcome).flatMap(([name, value]) => {
    const key = `fact.${name}`;
    if (!isLine(key) || typeof value !== 'number') return [];
    if (name === 'seconds') return [[t(key), formatTime(value, game === 'platformer' ? 2 : 0)]];
    return [[t(key), name === 'coins' ? `${value} / ${outcome.totalCoins}` : formatNumber(value)]];
  });
}

export function Badges({ marks, best }: { marks: PastRun['marks']; best?: boolean }): VNode {
  return (
    <span class="badges">
      {best && <span class="badge best">{t('mark.best')}</span>}
      {marks.map((mark) => (
        <span key={mark} class="badge">
          {t(`mark.${mark}`)}
        </span>
      ))}
    </span>
  );
}
