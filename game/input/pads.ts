import { type PadReader, readerFor } from './pad-layout.ts';

/** A control counts as pressed past the first of these, and until it falls below the second. */
const PRESS_AT = 0.55;
const RELEASE_AT = 0.35;

export interface PadListener {
  pressed(control: string): void;
  /** A pad has appeared whose layout the browser does not know. */
  guessedLayout(): void;
  unplugged(): void;
}

/** Every connected gamepad, read as one, so that it does not matter at which index a pad appears. */
export class Pads {
  readonly held = new Set<string>();
  private readonly values = new Map<string, number>();
  /** By each connected pad's index and name. */
  private readonly readers = new Map<string, PadReader>();

  /** From 0 to 1. */
  value(control: string): number {
    return this.values.get(control) ?? 0;
  }

  /** Reads the pads, and tells the listener what has changed. */
  poll(listener: PadListener): void {
    const pads = Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad?.connected) as Gamepad[];
    const gone = new Set(this.readers.keys());
    for (const control of this.values.keys()) this.values.set(control, 0);
    for (const pad of pads) {
      const key = `${pad.index} ${pad.id}`;
      if (!gone.delete(key) && pad.mapping !== 'standard') listener.guessedLayout();
      const read = this.readers.get(key) ?? readerFor(pad);
      this.readers.set(key, read);
      const { buttons, axes } = read(pad);
      for (const [index, value] of buttons.entries()) this.raise(`Button${index}`, value);
      for (const [index, axis] of axes.entries()) this.raise(`Axis${index}${axis < 0 ? '-' : '+'}`, Math.abs(axis));
    }
    for (const [control, value] of this.values) {
      if (value < RELEASE_AT) this.held.delete(control);
      else if (value > PRESS_AT && !this.held.has(control)) {
        this.held.add(control);
        listener.pressed(control);
      }
    }
    for (const key of gone) this.readers.delete(key);
    if (gone.size > 0) listener.unplugged();
  }

  private raise(control: string, value: number): void {
    if (value > this.value(control)) this.values.set(control, value);
  }
}
