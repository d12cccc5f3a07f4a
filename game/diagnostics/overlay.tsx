import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SystemTimer } from '../../engine/core/system-timer.ts';
import type { Activity } from '../app/activity.ts';
import type { Client } from '../app/client.ts';
import { MOST_PARTICLES } from '../render/particles.ts';
import { useClient, useLive } from '../ui/context.ts';

const FRAMES_PER_UPDATE = 15;
const SLOWEST_SYSTEMS = 6;

function readings({ meter, display, devices }: Client, activity: Activity): [name: string, value: string | number][] {
  const { run, clock, playable, timer } = activity;
  const time = (part: 'frame' | 'steps' | 'render'): string =>
    `${meter.read(part).mean.toFixed(2)} ms, most ${meter.read(part).most.toFixed(1)}`;
  const systems = Object.entries(timer?.takeMeans() ?? {}).sort((a, b) => b[1] - a[1]);
  return [
    ['frame', time('frame')],
    ['simulation', time('steps')],
    ['render', time('render')],
    ['step', run.world.clock.steps],
    ['caught up', `${clock.catchUpSteps} steps`],
    ['dropped', `${clock.droppedSeconds.toFixed(2)} s`],
    ['draw calls', display.painter.drawCalls],
    ['quads', display.scene.quadCount],
    ['buffers', display.painter.buffers],
    ['quality', display.quality],
    ['seed', run.world.seed],
    ['device', devices.lastUsed.peek()],
    ...playable.budgets(run).map(({ category, count, limit }): [string, string] => [category, `${count} / ${limit}`]),
    ['particle', `${activity.presenter.picture.particles.alive} / ${MOST_PARTICLES}`],
    ...systems
      .slice(0, SLOWEST_SYSTEMS)
      .map(([system, ms]): [string, string] => [system, `${(ms * 1000).toFixed(0)} µs a step`]),
  ];
}

/** F1: what a frame costs. It is the one tool that a release keeps, and it only reads. */
export function Overlay(): VNode | null {
  const client = useClient();
  const activity = client.activity.value;
  useLive(() => Math.floor(client.frames.peek() / FRAMES_PER_UPDATE));
  useLayoutEffect(() => {
    if (!activity) return undefined;
    const timer = new SystemTimer(activity.run, () => performance.now());
    activity.timer = timer;
    return () => {
      timer.stop();
      activity.timer = undefined;
    };
  }, [activity]);
  return activity ? (
    <dl class="overlay">
      {readings(client, activity).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  ) : null;
}
