const scope = globalThis as Record<string, unknown>;
const BUILT_IN = new Set(Object.keys(scope));

let current: Globals | undefined;

/** The globals that one loading of a game's modules made. Runs take turns on a thread, and must not see each other's. */
export class Globals {
  private kept: PropertyDescriptorMap = {};

  /** Puts these in place, and those of the last loading away. */
  enter(): void {
    if (current === this) return;
    const others: PropertyDescriptorMap = {};
    for (const name of Object.keys(scope).filter((key) => !BUILT_IN.has(key))) {
      others[name] = Object.getOwnPropertyDescriptor(scope, name) as PropertyDescriptor;
      Reflect.deleteProperty(scope, name);
    }
    if (current) current.kept = others;
    Object.defineProperties(scope, this.kept);
    current = this;
  }
}
