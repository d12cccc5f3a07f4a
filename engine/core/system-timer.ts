import type { Game } from './game.ts';

/** Adds up the time that each of a game's systems takes. It costs nothing until it is made, and after `stop`. */
export class SystemTimer {
  /** Milliseconds by system, in the schedule's order. */
  readonly totalMs = new Map<string, number>();
  steps = 0;
  private markMs = 0;
  private readonly game: Pick<Game, 'observeSystems'>;
  private readonly nowMs: () => number;

  constructor(game: Pick<Game, 'observeSystems'>, nowMs: () => number) {
    this.game = game;
    this.nowMs = nowMs;
    game.observeSystems?.((system) => {
      const endMs = nowMs();
      this.totalMs.set(system, (this.totalMs.get(system) ?? 0) + endMs - this.markMs);
      this.markMs = endMs;
    });
  }

  /** Call it just before each step. */
  beginStep(): void {
    this.steps++;
    this.markMs = this.nowMs();
  }

  /** The mean time of each system since the last call, in milliseconds a step. */
  takeMeans(): Record<string, number> {
    const means = Object.fromEntries([...this.totalMs].map(([system, total]) => [system, total / this.steps]));
    this.totalMs.clear();
    this.steps = 0;
    return means;
  }

  stop(): void {
    this.game.observeSystems?.();
  }
}
