import type { Vector } from './stick.ts';

export interface KeyboardListener {
  /** A key or mouse button went down. Returns whether the game took it. */
  pressed(control: string, event: KeyboardEvent | MouseEvent): boolean;
  released(): void;
  pointed(): void;
}

/** The keyboard and the mouse, by physical key. */
export class Keyboard {
  readonly held = new Set<string>();
  /** Where the mouse is, as a share of the window from its top left. */
  readonly pointer: Vector = { x: 0.5, y: 0.5 };
  /** What is printed on each key, as far as it is known. */
  readonly legends = new Map<string, string>();

  listen(listener: KeyboardListener): void {
    const press = (control: string, event: KeyboardEvent | MouseEvent): void => {
      this.held.add(control);
      if (listener.pressed(control, event)) event.preventDefault();
    };
    const release = (control: string): void => {
      // macOS sends no release for a key that comes up while Command is down.
      if (control.startsWith('Meta')) this.held.clear();
      this.held.delete(control);
      listener.released();
    };
    const point = (event: PointerEvent): void => {
      if (event.pointerType === 'touch') return;
      this.pointer.x = event.clientX / innerWidth;
      this.pointer.y = event.clientY / innerHeight;
      listener.pointed();
    };
    addEventListener('keydown', (event) => {
      if (event.metaKey) return;
      if (event.code.startsWith('Key') && event.key.length === 1) this.legends.set(event.code, event.key);
      press(event.code, event);
    });
    addEventListener('keyup', (event) => release(event.code));
    // A second button makes no pointer event, so buttons come from mouse events, less those that a touch imitates.
    let touched = false;
    addEventListener('pointerdown', (event) => {
      touched = event.pointerType === 'touch';
      point(event);
    });
    addEventListener('pointermove', point);
    // A side button leaves the page as it comes up, so a press that the game took has its release taken too.
    const taken: boolean[] = [];
    addEventListener('mousedown', (event) => {
      if (!touched) press(`Mouse${event.button}`, event);
      taken[event.button] = event.defaultPrevented;
    });
    addEventListener('mouseup', (event) => {
      if (taken[event.button]) event.preventDefault();
      release(`Mouse${event.button}`);
    });
    this.learnLayout();
  }

  private learnLayout(): void {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
    keyboard?.getLayoutMap?.().then(
      (layout) => {
        for (const [code, legend] of layout) this.legends.set(code, legend);
      },
      // A page in a frame may not ask. Legends are then learnt as keys are pressed.
      () => {},
    );
  }
}
