import type { Game, GameEvent, Json, Outcome, Sketch } from './game.ts';
import type { StepInput } from './input.ts';
import { type Phase, Schedule } from './schedule.ts';
import type { World, WorldState } from './world.ts';

/** What a game's systems receive: the world, the step's input, and whatever else the game adds. */
export interface Stage {
  readonly world: World;
  input: Readonly<StepInput>;
}

/** The parts of a game on this engine that are its own. */
export interface Rules<Context extends Stage> {
  schedule: readonly Phase<Context>[];
  /** What must hold between steps, by the sentence that states it. */
  invariants: Record<string, (context: Context) => boolean>;
  outcome(context: Context): Outcome;
  sketch(context: Context): Sketch;
  counters?(context: Context): Record<string, number>;
  /** Rebuilds whatever is derived from the state, after a restore. */
  restored?(context: Context): void;
}

/** One run of a game on this engine, behind the interface that both drivers use. */
export class Simulation<Context extends Stage> implements Game<StepInput, WorldState> {
  /** For reading. A driver changes the world only through `step`. */
  readonly context: Context;
  readonly world: World;
  private readonly rules: Rules<Context>;
  private readonly schedule: Schedule<Context>;

  constructor(context: Context, rules: Rules<Context>) {
    this.context = context;
    this.world = context.world;
    this.rules = rules;
    this.schedule = new Schedule(rules.schedule);
  }

  step(input: Readonly<StepInput>): void {
    const { clock, events, flow } = this.world;
    if (flow.paused) throw new Error('The game is paused: resume it before the next step');
    events.clear();
    if (flow.isOver) return;
    const moves = flow.record.phase !== 'reward';
    clock.steps++;
    if (moves) clock.now++;
    this.context.input = input;
    this.schedule.run(this.context, moves);
    flow.endStep();
  }

  state(): WorldState {
    return this.world.state();
  }

  checksum(): number {
    return this.world.checksum();
  }

  snapshot(): Json {
    return this.world.state() as Json;
  }

  restore(snapshot: Json): void {
    this.world.restore(snapshot as WorldState);
    this.rules.restored?.(this.context);
  }

  pause(): void {
    this.world.flow.pause();
  }

  resume(): void {
    this.world.flow.resume();
  }

  isOver(): boolean {
    return this.world.flow.isOver;
  }

  outcome(): Outcome {
    const { flow } = this.world;
    return { result: flow.isOver ? flow.record.phase : 'unfinished', ...this.rules.outcome(this.context) };
  }

  events(): GameEvent[] {
    return this.world.events.inWords();
  }

  counters(): Record<string, number> {
    return { ...this.world.store.totals, ...this.rules.counters?.(this.context) };
  }

  observeSystems(observer?: (system: string) => void): void {
    this.schedule.observer = observer;
  }

  brokenInvariant(): string | undefined {
    const { invariants } = this.rules;
    for (const claim in invariants) if (!invariants[claim](this.context)) return claim;
    return undefined;
  }

  sketch(): Sketch {
    return this.rules.sketch(this.context);
  }
}
