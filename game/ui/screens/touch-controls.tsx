import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Play } from '../../app/play.ts';
import { t } from '../../app/text.ts';
import type { Action } from '../../input/bindings.ts';
import type { Vector } from '../../input/stick.ts';
import { Button } from '../components/button.tsx';
import { useClient } from '../context.ts';

/** How far a thumb moves for full deflection, in CSS pixels. */
const REACH = 44;

/** Half of the screen. The stick appears wherever a thumb lands in it. */
function Stick({ name }: { name: 'move' | 'aim' }): VNode {
  const { touch } = useClient().devices;
  const held = useSignal<{ pointerId: number; from: Vector } | undefined>(undefined);
  const knob = useRef<HTMLElement>(null);
  function deflect(x: number, y: number): void {
    const scale = 1 / Math.max(REACH, Math.hypot(x, y));
    touch[name] = { x: x * scale, y: -y * scale };
    knob.current?.style.setProperty('translate', `${x * scale * REACH}px ${y * scale * REACH}px`);
  }
  function release({ pointerId }: PointerEvent): void {
    if (pointerId !== held.value?.pointerId) return;
    held.value = undefined;
    deflect(0, 0);
  }
  useLayoutEffect(() => () => deflect(0, 0), []);
  return (
    <div
      class={`zone ${name}`}
      onPointerDown={({ pointerId, clientX, clientY }) => {
        held.value ??= { pointerId, from: { x: clientX, y: clientY } };
      }}
      onPointerMove={({ pointerId, clientX, clientY }) => {
        if (pointerId === held.value?.pointerId) deflect(clientX - held.value.from.x, clientY - held.value.from.y);
      }}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <span
        class="stick"
        style={held.value && { left: `${held.value.from.x}px`, top: `${held.value.from.y}px`, opacity: 1 }}
      >
        <i ref={knob} />
      </span>
    </div>
  );
}

function HeldButton({ action, label }: { action: Action; label: string }): VNode {
  const { devices } = useClient();
  const release = (): void => devices.touchButton(action, false);
  useLayoutEffect(() => release, []);
  return (
    <button
      type="button"
      class={`thumb ${action}`}
      onPointerDown={() => devices.touchButton(action, true)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {label}
    </button>
  );
}

export function TouchControls({ play, buttons }: { play: Play; buttons: readonly Action[] }): VNode {
  const { runs } = useClient();
  const aims = play.presenter.sights !== undefined;
  return (
    <div class="touch">
      <Stick name="move" />
      {aims && <Stick name="aim" />}
      {buttons.map((action) => (
        <HeldButton key={action} action={action} label={t(aims ? (`touch.${action}` as 'touch.dash') : 'touch.jump')} />
      ))}
      <Button
        class="thumb pause"
        aria-label={t('action.pause')}
        onPointerDown={() => runs.pause()}
        onPress={() => runs.pause()}
      />
    </div>
  );
}
