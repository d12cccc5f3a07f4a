import type { VNode } from 'preact';
import { type Level, STEPS_PER_SECOND } from '../../../engine/platformer/index.ts';
import { formatTime, t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { FileButton } from '../components/file-button.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';

/** The level's solid cells, in miniature. */
function Outline({ level: { width, height, solid } }: { level: Level }): VNode {
  const runs = solid.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h${-run.length}z`),
  );
  return (
    <svg class="outline" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={runs.join('')} />
    </svg>
  );
}

export function Levels(): VNode {
  const { content, runs, saves } = useClient();
  const ghosts = saves.ghosts.current.value;
  const actions = (
    <>
      <FileButton multiple label={t('levels.open')} />
      <Button first look="primary" onPress={() => runs.start('platformer', {})}>
        {t('levels.playAll', { count: content.platformer.courses.length })}
      </Button>
    </>
  );
  return (
    <Page name="levels" title={t('menu.levels')} actions={actions}>
      <Pane class="rows">
        {content.platformer.courses.map(({ id = '', name, description, level }, index) => (
          <Button
            key={id}
            look="row"
            class="course"
            onPress={() => runs.start('platformer', { level: id, single: true })}
          >
            <b>{index + 1}</b>
            <span class="caption">
              {name}
              <small>{description}</small>
            </span>
            <Outline level={level} />
            <span class="reading">
              {ghosts[id] ? formatTime((ghosts[id].length / 2 - 1) / STEPS_PER_SECOND, 2) : '–'}
            </span>
          </Button>
        ))}
        <p class="empty">{t('levels.drop')}</p>
      </Pane>
    </Page>
  );
}
