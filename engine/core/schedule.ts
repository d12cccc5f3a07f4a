/** A system is a plain function. Its name is what metrics and divergences call it. */
export type System<Context> = (context: Context) => void;

export interface Phase<Context> {
  readonly name: string;
  /** Systems by name, in order. Names are keys so that they survive a minifier. */
  readonly systems: Readonly<Record<string, System<Context>>>;
  /** Whether the phase also runs in the step of a choice, while the world stands still, or which of its systems do. */
  readonly duringChoice?: boolean | readonly string[];
}

/** Runs the phases of a step in order. */
export class Schedule<Context> {
  observer: ((system: string) => void) | undefined = undefined;
  private readonly entries: { name: string; run: System<Context>; duringChoice: boolean }[];

  constructor(phases: readonly Phase<Context>[]) {
    this.entries = phases.flatMap(({ systems, duringChoice = false }) =>
      Object.entries(systems).map(([name, run]) => ({
        name,
        run,
        duringChoice: duringChoice === true || (duringChoice || []).includes(name),
      })),
    );
  }

  run(context: Context, worldMoves: boolean): void {
    const { entries, observer } = this;
    for (let i = 0; i < entries.length; i++) {
      const { name, run, duringChoice } = entries[i];
      if (!worldMoves && !duringChoice) continue;
      run(context);
      observer?.(name);
    }
  }
}
