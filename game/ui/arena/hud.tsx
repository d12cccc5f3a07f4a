import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import {
  type Arena,
  type ArenaStatus,
  CATEGORY_TAGS,
  Category,
  INTERACT_REACH,
  shipSlot,
  statusOf,
} from '../../../engine/arena/index.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import type { Activity } from '../../app/activity.ts';
import { contextOf } from '../../app/playable.ts';
import { formatNumber, formatTime, t } from '../../app/text.ts';
import { LOW_HEALTH } from '../../render/arena/ship.ts';
import { Icon, type IconProps } from '../components/icon.tsx';
import { Prompt } from '../components/prompt.tsx';
import { Meter } from '../components/readings.tsx';
import { useClient, useLive } from '../context.ts';
import { BuildStrip } from './build.tsx';
import { describe } from './describe.ts';
import { News } from './news.tsx';

type Status = { status: ReadonlySignal<ArenaStatus> };

const coarse = (share: number, steps = 200): number => Math.floor(share * steps) / steps;

function Vitals({ status }: Status): VNode {
  const health = useLive(() => Math.max(0, Math.ceil(status.value.health)));
  const most = useLive(() => Math.ceil(status.value.mostHealth));
  const cover = useLive(() => Math.floor(status.value.shield + status.value.armour));
  return (
    <div class="vitals" data-low={health < LOW_HEALTH * most}>
      <span class="bars">
        <Meter class="lost" share={health / most} />
        <Meter class="health" share={health / most} />
        <Meter class="cover" share={cover / most} />
      </span>
      <b>{health}</b>
      {cover > 0 && <small>+{cover}</small>}
    </div>
  );
}

function Experience({ status }: Status): VNode {
  return <Meter class="experience" share={useLive(() => coarse(status.value.levelShare, 400))} />;
}

function Clock({ status }: Status): VNode {
  const client = useClient();
  const time = useLive(() => formatTime(status.value.seconds));
  const boss = useLive(() => status.value.boss?.id);
  const encounter = useLive(() => status.value.encounter);
  const share = useLive(() => coarse(status.value.boss?.healthShare ?? status.value.epochShare));
  return (
    <div class="clock" data-boss={boss !== undefined}>
      <b>{time}</b>
      <Meter class={boss ? 'boss' : 'epoch'} share={share} />
      <small>{describe(client, boss ?? encounter).name}</small>
    </div>
  );
}

function Score({ status }: Status): VNode {
  return (
    <div class="score">
      <b>{formatNumber(useLive(() => status.value.score))}</b>
      <small>
        <em>×{useLive(() => status.value.multiplier)}</em>{' '}
        {t('hud.level', { level: useLive(() => status.value.level) })}
      </small>
    </div>
  );
}

function Cooldown({ status, action, icon }: Status & { action: 'dash' | 'ability'; icon: IconProps }): VNode {
  const share = useLive(() => coarse(status.value[`${action}Share`], 24));
  return (
    <div class="cooldown" data-ready={share === 1}>
      <span class="dial" style={{ '--share': share }}>
        <Icon {...icon} />
      </span>
      <Prompt action={action} />
    </div>
  );
}

function isNearCore(arena: Arena): boolean {
  const { transform, pickup, body } = arena;
  const ship = shipSlot(arena);
  const { slots, count } = arena.store.having(CATEGORY_TAGS[Category.drop]);
  for (let i = 0; i < count && ship !== NO_SLOT; i++) {
    const slot = slots[i];
    if (!pickup.needsInteraction[slot]) continue;
    if (
      Math.hypot(transform.x[slot] - transform.x[ship], transform.y[slot] - transform.y[ship]) <
      INTERACT_REACH + body.radius[slot]
    )
      return true;
  }
  return false;
}

export function ArenaHud({ activity }: { activity: Activity }): VNode {
  const client = useClient();
  const arena = contextOf<Arena>(activity.run);
  const status = useComputed(() => {
    client.frames.value;
    return statusOf(arena);
  });
  const adaptation = useLive(() => status.value.adaptation);
  const nearCore = useLive(() => isNearCore(arena));
  return (
    <div class="hud" data-core={nearCore} data-ability={adaptation !== undefined}>
      <Experience status={status} />
      <Vitals status={status} />
      <Clock status={status} />
      <Score status={status} />
      <News activity={activity} />
      <BuildStrip arena={arena} />
      {nearCore && (
        <p class="interaction">
          <Prompt action="interact" /> {t('hud.takeCore')}
        </p>
      )}
      <div class="cooldowns">
        {adaptation && (
          <Cooldown key={adaptation} status={status} action="ability" icon={describe(client, adaptation).icon} />
        )}
        <Cooldown status={status} action="dash" icon={{ shape: 'shape:icon/dash', colour: 'friendly' }} />
      </div>
    </div>
  );
}
