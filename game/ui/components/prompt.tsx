import type { VNode } from 'preact';
import { isLine, t } from '../../app/text.ts';
import type { Action } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { useClient } from '../context.ts';

/** What a control is called, by the legend on the player's own keyboard where that is known. */
export function nameOf(control: string, { keyboard }: Devices): string {
  const key = `control.${control}`;
  if (isLine(key)) return t(key);
  const legend = control.startsWith('Digit') ? undefined : keyboard.legends.get(control);
  return legend?.toUpperCase() ?? control.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

const STICKS: Record<string, Action[]> = {
  move: ['moveUp', 'moveLeft', 'moveDown', 'moveRight'],
  aim: ['aimUp', 'aimLeft', 'aimDown', 'aimRight'],
  run: ['moveLeft', 'moveRight'],
};

/** The control for an action or a stick, on the device that was used last. */
export function Prompt({ action }: { action: Action | 'move' | 'aim' | 'run' }): VNode | null {
  const { devices, settings } = useClient();
  const device = devices.lastUsed.value;
  if (device === 'touch') return null;
  const bindings = settings[device === 'pad' ? 'pad' : 'keys'];
  const usable = (controls: string[]): string | undefined =>
    controls.find((control) => device === 'mouse' || !control.startsWith('Mouse')) ?? controls[0];
  const actions = STICKS[action] ?? [action as Action];
  const controls = actions.flatMap((each) => usable(bindings[each]) ?? []);
  let names = controls.map((control) => nameOf(control, devices));
  if (action === 'aim' && device === 'mouse') names = [t('control.mouse')];
  else if (controls.length > 1 && controls.every((control) => /^Axis[01]/.test(control)))
    names = [t('control.leftStick')];
  else if (controls.length > 1 && controls.every((control) => /^Axis[23]/.test(control)))
    names = [t('control.rightStick')];
  return (
    <span class="keys">
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

/** The `top` menu has nothing to go back to. */
export function MenuHints({ top }: { top?: boolean }): VNode {
  const { devices } = useClient();
  const device = devices.lastUsed.value;
  const [select, back] = device === 'pad' ? ['Button0', 'Button1'] : ['Enter', 'Escape'];
  return (
    <p class="hints" hidden={device === 'touch'}>
      <kbd>{nameOf(select, devices)}</kbd> {t('menu.select')}
      {!top && (
        <>
          <kbd>{nameOf(back, devices)}</kbd> {t('menu.back')}
        </>
      )}
    </p>
  );
}
