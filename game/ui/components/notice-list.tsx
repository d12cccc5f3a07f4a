import type { VNode } from 'preact';
import type { Shell } from '../../app/shell.ts';
import { t } from '../../app/text.ts';
import { Button } from './button.tsx';

/** More of a list than this would cover the game. */
const MOST_LINES_IN_PLAY = 3;

function linesInPlay(lines: readonly string[]): readonly string[] {
  if (lines.length <= MOST_LINES_IN_PLAY) return lines;
  const shown = lines.slice(0, MOST_LINES_IN_PLAY - 1);
  return [...shown, t('menu.moreLines', { count: lines.length - shown.length })];
}

export function NoticeList({ shell: { notices, screen } }: { shell: Shell }): VNode {
  const playing = screen.value === 'play';
  return (
    <div class={playing ? 'notices floating' : 'notices pane'} role="status">
      {notices.list.value
        .filter(({ fresh }) => fresh || !playing)
        .map((notice) => (
          <p key={notice.text}>
            <span>
              {notice.text}
              {(playing ? linesInPlay(notice.lines ?? []) : notice.lines)?.map((line) => (
                <small key={line}>{line}</small>
              ))}
            </span>
            {!playing && (
              <Button look="chip" onPress={() => notices.dismiss(notice)}>
                {t('menu.dismiss')}
              </Button>
            )}
          </p>
        ))}
    </div>
  );
}
