import { effect, signal } from '@preact/signals';
import type { Client } from '../app/client.ts';
import { t } from '../app/text.ts';
import type { Action } from '../input/bindings.ts';
import type { DeviceListener } from '../input/devices.ts';
import { moveFocus, type Way } from './navigation.ts';

type Intent = Way | 'confirm' | 'back' | 'previousTab' | 'nextTab';

/** These work the menus whatever the bindings say, so that no rebinding can lock a player out. */
const INTENTS: Record<string, Intent> = {
  ...{ ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right', Escape: 'back' },
  ...{ Button12: 'up', Button13: 'down', Button14: 'left', Button15: 'right' },
  ...{ 'Axis1-': 'up', 'Axis1+': 'down', 'Axis0-': 'left', 'Axis0+': 'right' },
  ...{ Button0: 'confirm', Button1: 'back', Button4: 'previousTab', Button5: 'nextTab' },
};
const MOVES: Partial<Record<Action, Way>> = { moveUp: 'up', moveDown: 'down', moveLeft: 'left', moveRight: 'right' };
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 110;

/** While this is set, it is offered each control that goes down, and the menus hear nothing. */
export const controlCatcher = signal<((control: string) => void) | undefined>(undefined);

const worksMenus = (control: string): boolean => control in INTENTS || /^(Enter|Mouse0)$/.test(control);

const click = (selector: string): void => document.querySelector<HTMLElement>(`#ui ${selector}`)?.click();

/** Routes presses to the game or the menus, from any device. */
export class MenuInput implements DeviceListener {
  private repeating?: { control: string; intent: Intent; dueMs: number };
  private readonly client: Client;

  constructor(client: Client) {
    this.client = client;
    effect(() => {
      client.frames.value;
      this.repeat();
    });
  }

  interrupted(): void {
    this.client.runs.pause();
  }

  guessedPadLayout(): void {
    this.client.shell.notices.post(t('bindings.guessed'));
  }

  pressed(control: string, action: Action | undefined, event?: KeyboardEvent | MouseEvent): boolean {
    const { shell, runs, sound } = this.client;
    const repeats = event instanceof KeyboardEvent && event.repeat;
    const catcher = controlCatcher.peek();
    if (!event) sound.wake();
    if (catcher) {
      if (!repeats) catcher(control);
      return true;
    }
    if (control === 'F1') {
      if (!repeats) shell.send({ type: 'toggleDiagnostics' });
      return true;
    }
    const screen = shell.screen.peek();
    if (
      (action === 'pause' && screen === 'pause' && !worksMenus(control)) ||
      (screen === 'play' && (action === 'pause' || control === 'Escape'))
    ) {
      if (!repeats) runs[screen === 'play' ? 'pause' : 'resume']();
      return true;
    }
    if (screen === 'play' && !runs.play?.run.world.flow.reward) {
      return action !== undefined && !(event?.target as Element | undefined)?.closest?.('input, select, button');
    }
    if (event instanceof MouseEvent) return false;
    if (event) return this.keyPressed(control, action, event);
    const intent = INTENTS[control];
    if (/^(up|down|left|right)$/.test(intent))
      this.repeating = { control, intent, dueMs: performance.now() + REPEAT_DELAY_MS };
    if (intent) this.act(intent);
    return true;
  }

  private keyPressed(control: string, action: Action | undefined, event: KeyboardEvent): boolean {
    const { repeat, target } = event;
    // These are the browser's shortcuts: reloading the page must not spend a reroll.
    if (event.ctrlKey || event.altKey) return false;
    // A key that is still down from play, or from the last screen, must not press a button.
    if (repeat && (/^(Enter|Space|Escape)$/.test(control) || this.client.shell.screen.peek() === 'play')) return true;
    const typing = target instanceof HTMLInputElement && target.type === 'text';
    if (typing && !/^(ArrowUp|ArrowDown|Escape)$/.test(control)) return false;
    const intent = INTENTS[control] ?? (action && MOVES[action]);
    if (intent) this.act(intent);
    else click(`[data-key="${CSS.escape(control)}"]`);
    return intent !== undefined;
  }

  private act(intent: Intent): void {
    if (intent === 'confirm') (document.activeElement as HTMLElement | null)?.click();
    else if (intent === 'back') click('[data-back]');
    else if (intent === 'previousTab') click('.tabs button:has(+ [aria-pressed="true"])');
    else if (intent === 'nextTab') click('.tabs [aria-pressed="true"] + button');
    else if (moveFocus(intent)) this.client.sound.cue('menu/move');
  }

  private repeat(): void {
    const { repeating } = this;
    if (!repeating || performance.now() < repeating.dueMs) return;
    if (this.client.devices.pads.held.has(repeating.control) && this.client.shell.screen.peek() !== 'play') {
      repeating.dueMs = performance.now() + REPEAT_MS;
      this.act(repeating.intent);
    } else this.repeating = undefined;
  }
}
