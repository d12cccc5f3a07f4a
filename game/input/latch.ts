/**
 * Carries a button from the device's time to the simulation's. Each press is seen by exactly one step as a change from
 * up to down, however short it was and however many steps its frame runs.
 */
export class Latch {
  /** What the last step saw. */
  seenDown = false;
  private held = false;
  private owedPresses = 0;
  private muted = false;

  set(held: boolean): void {
    if (held && !this.held) this.owedPresses++;
    if (!held) this.muted = false;
    this.held = held;
  }

  /** Whether the button is down for the next step. */
  sample(): boolean {
    if (this.owedPresses === 0) this.seenDown = this.held && !this.muted;
    else {
      this.seenDown = !this.seenDown;
      if (this.seenDown) this.owedPresses--;
    }
    return this.seenDown;
  }

  /** Forgets presses that no step has seen. With `mute`, a button that is down counts again only once released. */
  forget(mute: boolean): void {
    this.owedPresses = 0;
    this.muted = mute && this.held;
  }
}
