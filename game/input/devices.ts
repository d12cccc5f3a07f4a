import { type ReadonlySignal, signal } from '@preact/signals';
import { ACTIONS, type Action, type Bindings } from './bindings.ts';
import { Keyboard } from './keyboard.ts';
import { Latch } from './latch.ts';
import { Pads } from './pads.ts';
import type { Vector } from './stick.ts';

export type Device = 'mouse' | 'keyboard' | 'pad' | 'touch';

export interface InputSettings {
  keys: Bindings;
  pad: Bindings;
  moveDeadZone: number;
  aimDeadZone: number;
  aimCurve: number;
  autoFire: boolean;
  autoAim: boolean;
}

export interface DeviceListener {
  /** Any control went down. Returns whether it was used, so that the browser should not act on it too. */
  pressed(control: string, action: Action | undefined, event?: KeyboardEvent | MouseEvent): boolean;
  /** The window lost focus, or a pad was unplugged. */
  interrupted(): void;
  guessedPadLayout(): void;
}

/** These act on a press, so the press that closes a menu must not reach them. */
const PRESSED_ACTIONS: readonly Action[] = ['dash', 'ability', 'interact'];

export const isPadControl = (control: string): boolean => /^(Button|Axis)\d/.test(control);

/** The state of every device, by action. */
export class Devices {
  readonly lastUsed = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'mouse');
  readonly keyboard = new Keyboard();
  readonly pads = new Pads();
  /** The screen's own sticks, with y up, and its buttons. */
  readonly touch = { move: { x: 0, y: 0 } as Vector, aim: { x: 0, y: 0 } as Vector, held: new Set<Action>() };
  readonly latches = Object.fromEntries(ACTIONS.map((action) => [action, new Latch()])) as Record<Action, Latch>;
  readonly settings: ReadonlySignal<InputSettings>;
  private listener?: DeviceListener;

  constructor(settings: ReadonlySignal<InputSettings>) {
    this.settings = settings;
  }

  listen(listener: DeviceListener): void {
    this.listener = listener;
    this.keyboard.listen({
      pressed: (control, event) => this.press(control, event),
      released: () => this.refresh(),
      pointed: () => this.use('mouse'),
    });
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && this.use('touch'), true);
    addEventListener('blur', () => this.interrupt());
    addEventListener('gamepaddisconnected', () => this.interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && this.interrupt());
  }

  /** Pads send no events, so call this once a frame. */
  poll(): void {
    this.pads.poll({
      pressed: (control) => this.press(control),
      guessedLayout: () => this.listener?.guessedPadLayout(),
      unplugged: () => this.interrupt(),
    });
    this.refresh();
  }

  touchButton(action: Action, down: boolean): void {
    this.touch.held[down ? 'add' : 'delete'](action);
    this.refresh();
  }

  /** Call it when play starts or goes on, so that what was pressed in a menu does not act in the game. */
  forgetPresses(): void {
    for (const action of ACTIONS) this.latches[action].forget(PRESSED_ACTIONS.includes(action));
  }

  /** How far the sticks push an action, from 0 to 1. */
  analogue(action: Action): number {
    let value = 0;
    for (const control of this.settings.peek().pad[action]) value = Math.max(value, this.pads.value(control));
    return value;
  }

  private press(control: string, event?: KeyboardEvent | MouseEvent): boolean {
    const bindings = this.settings.peek()[event ? 'keys' : 'pad'];
    const action = ACTIONS.find((candidate) => bindings[candidate].includes(control));
    if (!event) this.use('pad');
    // Someone who moves by keys and aims by mouse is still using the mouse.
    else if (action?.startsWith('aim') || this.lastUsed.peek() !== 'mouse') this.use('keyboard');
    this.refresh();
    return this.listener?.pressed(control, action, event) ?? false;
  }

  private refresh(): void {
    const { keys, pad } = this.settings.peek();
    for (const action of ACTIONS) {
      const byKey = keys[action].some((control) => this.keyboard.held.has(control));
      // A pad's directions are read as sticks, which keeps their true angle.
      const byPad = !/^(move|aim)/.test(action) && pad[action].some((control) => this.pads.held.has(control));
      this.latches[action].set(byKey || byPad || this.touch.held.has(action));
    }
  }

  private use(device: Device): void {
    this.lastUsed.value = device;
  }

  private interrupt(): void {
    this.keyboard.held.clear();
    this.touch.held.clear();
    this.touch.move = this.touch.aim = { x: 0, y: 0 };
    this.refresh();
    this.forgetPresses();
    this.listener?.interrupted();
  }
}
