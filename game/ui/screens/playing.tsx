import type { VNode } from 'preact';
import type { Play } from '../../app/play.ts';
import { useClient, useLive } from '../context.ts';
import { GAME_SCREENS } from '../games.ts';
import { Lessons } from './lessons.tsx';
import { TouchControls } from './touch-controls.tsx';

function Run({ play }: { play: Play }): VNode {
  const { devices } = useClient();
  const { Hud, Choice, buttons } = GAME_SCREENS[play.playable.name];
  const choosing = useLive(() => play.run.world.flow.reward !== undefined);
  return (
    <>
      <div
        class="layer play"
        data-screen={choosing ? undefined : 'play'}
        data-aims={play.presenter.sights !== undefined}
        aria-hidden={choosing}
      >
        <Hud activity={play} />
        {play.isLive && !choosing && <Lessons play={play} />}
        {devices.lastUsed.value === 'touch' && !choosing && <TouchControls play={play} buttons={buttons} />}
      </div>
      {choosing && Choice && <Choice activity={play} />}
    </>
  );
}

export function Playing(): VNode | null {
  const { play } = useClient().runs;
  return play ? <Run key={play.id} play={play} /> : null;
}
