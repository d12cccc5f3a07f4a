import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../app/text.ts';
import { ACTIONS, type Action, rebind, SLOTS_PER_ACTION } from '../../input/bindings.ts';
import { isPadControl } from '../../input/devices.ts';
import { Button } from '../components/button.tsx';
import { nameOf } from '../components/prompt.tsx';
import { useClient } from '../context.ts';
import { controlCatcher } from '../menu-input.ts';

const SLOTS = Array.from({ length: SLOTS_PER_ACTION }, (_, slot) => slot);
const WAIT_MS = 5000;

/** Pressing it waits for a control. Escape, a control of the other device or a few seconds' wait leave it as it was. */
function Binding({ device, action, slot }: { device: 'keys' | 'pad'; action: Action; slot: number }): VNode {
  const { settings, saves, devices } = useClient();
  const waiting = useSignal(false);
  useLayoutEffect(() => {
    if (!waiting.value) return undefined;
    const timer = setTimeout(() => (waiting.value = false), WAIT_MS);
    controlCatcher.value = (control) => {
      waiting.value = false;
      const fits = isPadControl(control) === (device === 'pad') && (control !== 'Escape' || action === 'pause');
      if (fits) saves.set({ [device]: rebind(settings[device], action, slot, control) });
      // The click that follows this press must not start another wait.
      if (control === 'Mouse0')
        addEventListener('click', (event) => event.stopPropagation(), { capture: true, once: true });
    };
    return () => {
      clearTimeout(timer);
      controlCatcher.value = undefined;
    };
  }, [waiting.value]);
  const control = settings[device][action][slot];
  const name = waiting.value ? t(`bindings.press.${device}`) : control ? nameOf(control, devices) : '–';
  return (
    <Button
      look="chip"
      aria-pressed={waiting.value}
      aria-label={`${t(`action.${action}`)}, ${t(`bindings.${device}`)} ${slot + 1}: ${name}`}
      onBlur={() => (waiting.value = false)}
      onPress={() => (waiting.value = true)}
    >
      {name}
    </Button>
  );
}

export function BindingTable(): VNode {
  return (
    <table class="bindings">
      <thead>
        <tr>
          <th>{t('bindings.action')}</th>
          <th colSpan={SLOTS_PER_ACTION}>{t('bindings.keys')}</th>
          <th colSpan={SLOTS_PER_ACTION}>{t('bindings.pad')}</th>
        </tr>
      </thead>
      <tbody>
        {ACTIONS.map((action) => (
          <tr key={action}>
            <th scope="row">{t(`action.${action}`)}</th>
            {(['keys', 'pad'] as const).flatMap((device) =>
              SLOTS.map((slot) => (
                <td key={device + slot}>
                  <Binding device={device} action={action} slot={slot} />
                </td>
              )),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
