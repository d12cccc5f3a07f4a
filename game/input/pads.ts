/** A control counts as pressed past the first of these, and until it falls below the second. */
const PRESS_AT = 0.55;
const RELEASE_AT = 0.35;

/** Every connected gamepad, read as one, so that it does not matter at which index a pad appears. */
export class Pads {
  readonly held = new Set<string>();
  private readonly values = new Map<string, number>();
  private connected = 0;

  /** From 0 to 1. */
  value(control: string): number {
    return this.values.get(control) ?? 0;
  }

  /** Reads the pads, and reports each control that has just been pressed. Returns whether a pad has gone. */
  poll(pressed: (control: string) => void): boolean {
    const pads = Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad?.connected) as Gamepad[];
    const lost = pads.length < this.connected;
    this.connected = pads.length;
    for (const control of this.values.keys()) this.values.set(control, 0);
    for (const { buttons, axes } of pads) {
      for (const [index, button] of buttons.entries())
        this.raise(`Button${index}`, button.value || Number(button.pressed));
      for (const [index, axis] of axes.entries()) this.raise(`Axis${index}${axis < 0 ? '-' : '+'}`, Math.abs(axis));
    }
    for (const [control, value] of this.values) {
      if (value < RELEASE_AT) this.held.delete(control);
      else if (value > PRESS_AT && !this.held.has(control)) {
        this.held.add(control);
        pressed(control);
      }
    }
    return lost;
  }

  private raise(control: string, value: number): void {
    if (value > this.value(control)) this.values.set(control, value);
  }
}
