import type { Game, Json, Outcome, Sketch } from '../../engine/core/game.ts';
import { exactJson } from '../../engine/replay/exact-json.ts';
import { startRun } from '../../engine/replay/playback.ts';
import type { ReplayHeader } from '../../engine/replay/replay.ts';
import { holds } from '../api/conditions.ts';
import type { Adapter } from '../api/game.ts';
import { LabError } from '../error.ts';
import { plainOutcome } from '../replay/outcome.ts';
import { copyState, type Value } from '../state/copy.ts';
import { digest } from '../state/digest.ts';
import { folded } from '../state/fold.ts';
import { PathGlobs } from '../state/glob.ts';
import { pathOfNaN } from '../state/nan.ts';
import { guessSketch, trimSketch } from '../state/sketch.ts';
import { StateView, type ViewSettings } from '../state/view.ts';
import type { GameSource, LoadedGame, LoadOptions } from './game-source.ts';
import type { Globals } from './globals.ts';
import { beat } from './pulse.ts';
import { enter, type Surroundings } from './surroundings.ts';

export type Start = Pick<ReplayHeader, 'seed' | 'setup' | 'start' | 'publicOnly'>;

/** A game may keep or change its input, which a replay shares between steps and runs. */
export function copyInput(input: Json): Json {
  if (typeof input !== 'object' || input === null) return input;
  if (Array.isArray(input)) return input.map(copyInput);
  const copy = { ...input } as Record<string, Json>;
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyInput(copy[key]);
  return copy;
}

/** One run of any game, with what the lab supplies for whatever the game does not offer. */
export class Run {
  readonly game: Game;
  readonly adapter: Adapter;
  steps = 0;
  private readonly surroundings: Surroundings | undefined;
  private readonly globals: Globals | undefined;
  private readonly seeing: ViewSettings;
  private hashedNaN = false;

  constructor(game: Game, { adapter, surroundings, globals }: Omit<LoadedGame, 'companions'>, publicOnly = false) {
    if (typeof game?.step !== 'function' || typeof game.state !== 'function') {
      throw new LabError("The adapter's create() must return an object with step() and state()");
    }
    this.game = game;
    this.adapter = adapter;
    this.surroundings = surroundings;
    this.globals = globals;
    this.seeing = { ignore: new PathGlobs((adapter.ignore ?? []).filter(Boolean)), publicOnly };
    if (surroundings) surroundings.stepsPerSecond = adapter.stepsPerSecond;
  }

  static async start(loaded: LoadedGame, start: Start, inert?: string): Promise<Run> {
    loaded.globals?.enter();
    enter(loaded.surroundings);
    return new Run(await startRun(loaded.adapter, start, inert), loaded, start.publicOnly);
  }

  static async open(source: GameSource, start: Start, options?: LoadOptions): Promise<Run> {
    return Run.start(await source.load(start.seed, options), start);
  }

  /** Takes up another run where it stands, from its snapshot as a file would hold it. */
  takeOver(other: Run): void {
    if (!other.game.snapshot || !this.game.restore) throw new LabError('The game has no snapshot() and restore()');
    other.enter();
    const text = exactJson(other.game.snapshot(), 'snapshot');
    this.enter();
    this.game.restore(JSON.parse(text));
    this.steps = other.steps;
    if (!this.surroundings?.stream || !other.surroundings?.stream) return;
    this.surroundings.steps = other.steps;
    this.surroundings.stream.draws = other.surroundings.stream.draws;
  }

  step(input: Json): void {
    this.stepWithOwn(copyInput(input));
  }

  /** Steps with an input that nothing else will use. It allocates nothing. */
  stepWithOwn(input: Json): void {
    beat(++this.steps);
    if (this.surroundings) this.surroundings.steps = this.steps;
    this.enter();
    if ((this.game.step(input) as unknown) instanceof Promise)
      throw new LabError("The game's step() is async. A step must be over when it returns; only create() may be async");
  }

  /** A copy of the state, without what the adapter ignores. */
  state(): Value {
    return copyState(this.view());
  }

  checksum(): number {
    this.enter();
    if (this.game.checksum) return this.game.checksum() >>> 0;
    const { nans } = folded;
    const checksum = digest(this.view());
    this.hashedNaN = folded.nans > nans;
    return checksum;
  }

  /** The path of a NaN, if the lab's last checksum met one. A game with its own checksum has to look for itself. */
  foundNaN(): string | undefined {
    return this.hashedNaN ? pathOfNaN(this.state()) : undefined;
  }

  brokenInvariant(): string | undefined {
    const claims = Object.entries(this.adapter.invariants ?? {});
    const state = claims.length > 0 ? this.game.state() : undefined;
    return this.game.brokenInvariant?.() ?? claims.find(([, isTrue]) => !holds(isTrue(state)))?.[0];
  }

  sketch(focus?: string): Sketch | undefined {
    this.enter();
    const sketch = this.game.sketch ? this.game.sketch() : guessSketch(this.state());
    return sketch && trimSketch(sketch, focus);
  }

  outcome(): Outcome {
    return plainOutcome(this.game.outcome?.() ?? {});
  }

  isOver(): boolean {
    return this.game.isOver?.() ?? false;
  }

  pause(): void {
    this.enter();
    this.game.pause?.();
  }

  resume(): void {
    this.game.resume?.();
  }

  private enter(): void {
    this.globals?.enter();
    enter(this.surroundings);
  }

  private view(): StateView {
    this.enter();
    const state = this.game.state();
    if (state === undefined) throw new LabError("The game's state() returned nothing, so there is nothing to check");
    if (state instanceof Promise) throw new LabError("The game's state() is async. Only create() may be");
    return new StateView(state, this.seeing);
  }
}
