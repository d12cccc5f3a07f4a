import type { VNode } from 'preact';
import { formatTime, t } from '../../app/text.ts';
import { SPEEDS, Viewer } from '../../app/viewer.ts';
import { Button } from '../components/button.tsx';
import { Layer } from '../components/screen.tsx';
import { useClient, useLive } from '../context.ts';
import { GAME_SCREENS } from '../games.ts';

const SEEK_STRIDE_SECONDS = 5;

function Timeline({ viewer }: { viewer: Viewer }): VNode {
  const { stepsPerSecond } = viewer.playable.definition;
  // While it plays the thumb moves a few times a second, and when it stands it shows the exact step.
  const step = useLive(
    () => viewer.target ?? viewer.steps - (viewer.isMoving && viewer.steps < viewer.length ? viewer.steps % 15 : 0),
  );
  const seeking = useLive(() => viewer.target !== undefined && Math.floor((100 * viewer.steps) / (viewer.target || 1)));
  const { reviews } = useClient();
  const ready = useLive(() => Math.floor((reviews.current.peek()?.survey?.progress ?? 0) * 200) / 200);
  const time = formatTime(step / stepsPerSecond);
  return (
    <div class="timeline">
      <input
        type="range"
        max={viewer.length}
        value={step}
        aria-label={t('viewer.position')}
        aria-valuetext={time}
        data-stride={SEEK_STRIDE_SECONDS * stepsPerSecond}
        style={{ '--share': step / (viewer.length || 1), '--ready': ready }}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="reading">
        {seeking === false
          ? `${time} / ${formatTime(viewer.length / stepsPerSecond)}`
          : t('viewer.seeking', { percent: seeking })}
      </span>
    </div>
  );
}

function Controls({ viewer }: { viewer: Viewer }): VNode {
  const { shell, runs } = useClient();
  const playing = useLive(() => viewer.playing && viewer.steps < viewer.length);
  const seeking = useLive(() => viewer.target !== undefined);
  const speed = useLive(() => viewer.speed);
  const canTakeOver = useLive(
    () => !viewer.run.isOver() && viewer.target === undefined && viewer.failure === undefined,
  );
  const caution = useLive(() =>
    viewer.failure ? t('report.crashed', { cause: viewer.failure }) : viewer.hasDiverged && t('report.rulesChanged'),
  );
  function toggle(): void {
    if (viewer.steps === viewer.length) viewer.seek(0);
    viewer.playing = !playing;
  }
  return (
    <div class="transport">
      {caution && <p class="caution">{caution}</p>}
      <Timeline viewer={viewer} />
      <footer>
        <Button back onPress={() => shell.send({ type: 'back' })}>
          {t('menu.back')}
        </Button>
        <span class="group">
          <Button aria-label={t('viewer.stepBack')} shortcut="Comma" onPress={() => viewer.stepBy(-1)}>
            −1
          </Button>
          <Button first class="steady" onPress={seeking ? () => viewer.cancelSeek() : toggle}>
            {t(seeking ? 'viewer.cancel' : playing ? 'viewer.pause' : 'viewer.play')}
          </Button>
          <Button aria-label={t('viewer.stepOn')} shortcut="Period" onPress={() => viewer.stepBy(1)}>
            +1
          </Button>
          <Button class="steady" onPress={() => (viewer.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>
            {t('viewer.speed', { speed })}
          </Button>
        </span>
        <Button look="primary" aria-disabled={!canTakeOver} onPress={() => runs.takeOver(viewer)}>
          {t('viewer.takeOver')}
        </Button>
      </footer>
    </div>
  );
}

export function ReplayViewer(): VNode | null {
  const viewer = useClient().activity.value;
  if (!(viewer instanceof Viewer)) return null;
  const { Hud } = GAME_SCREENS[viewer.playable.name];
  return (
    <Layer name="viewer">
      <div class="above">
        <Hud activity={viewer} />
      </div>
      <Controls viewer={viewer} />
    </Layer>
  );
}
