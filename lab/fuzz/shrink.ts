/** If a list of steps still fails in the same way, how many of them it took. */
export type Attempt<Step> = (steps: Step[]) => Promise<number | undefined>;

/**
 * Cuts stretches out of a failing list, from anywhere in it, for as long as it still fails. The stretches halve in
 * length down to single steps, and that repeats until nothing more can go, or `mayGoOn` says no.
 */
export async function shrink<Step>(failing: Step[], attempt: Attempt<Step>, mayGoOn: () => boolean): Promise<Step[]> {
  let steps = failing;
  for (let before = Infinity; steps.length < before; ) {
    before = steps.length;
    for (let cut = Math.floor(steps.length / 2); cut >= 1; cut = Math.floor(Math.min(cut, steps.length) / 2)) {
      for (let at = 0; at < steps.length && steps.length > cut; ) {
        if (!mayGoOn()) return steps;
        const shorter = steps.toSpliced(at, cut);
        const needed = await attempt(shorter);
        if (needed === undefined) at += cut;
        else steps = shorter.slice(0, needed);
      }
    }
  }
  return steps;
}
