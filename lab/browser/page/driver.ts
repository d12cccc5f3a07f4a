import type { Json } from '../../../engine/core/game.ts';
import { driven, type Staging } from '../../api/attach.ts';
import type { Adapter } from '../../api/game.ts';
import { LabError } from '../../error.ts';
import { type Fault, faultOf } from '../../run/fault.ts';
import { Run, type Start } from '../../run/run.ts';
import { enter, REAL, type Surroundings, virtualSurroundings } from '../../run/surroundings.ts';
import { type DrawMeter, meterDrawing } from './draw-meter.ts';

/** A call returns after about this long, so that the lab can tell a long run from a step that hangs. */
const SLICE_MS = 250;

export interface Loading {
  game: string;
  seed: number;
  virtual?: boolean;
}

export interface Tape extends Start {
  inputs: Json[];
  /** Whether the clock and `Math.random` follow from the seed, even if the game does not ask for that. */
  still: boolean;
}

/** The milliseconds and counts of one frame. */
export type FrameCost = Record<'stepsMs' | 'renderMs' | 'frameMs' | 'drawCalls' | 'primitives', number>;

const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** The lab's hands in a game's page. It is there before the page's own scripts run. */
export class Driver {
  private readonly game: string;
  /** What the page sees between the lab's calls. */
  private readonly idle: Surroundings;
  private accept!: (offer: [Adapter, Staging]) => void;
  private readonly offered = new Promise<[Adapter, Staging]>((resolve) => {
    this.accept = resolve;
  });
  private staging!: Staging;
  private run!: Run;
  private inputs: Json[] = [];
  private meter: DrawMeter | undefined;

  constructor({ game, seed, virtual }: Loading) {
    const seeded = virtualSurroundings(seed);
    this.game = game;
    this.idle = virtual ? seeded : { ...seeded, dateMs: REAL.dateMs, elapsedMs: REAL.elapsedMs };
    enter(this.idle);
  }

  offer(adapter: Adapter, staging: Staging): void {
    if ((staging.name ?? this.game) === this.game) this.accept([adapter, staging]);
  }

  async attached(): Promise<void> {
    await this.offered;
  }

  async open({ inputs, still, ...start }: Tape): Promise<void> {
    const [adapter, staging] = await this.offered;
    const surroundings = still || adapter.virtual ? virtualSurroundings(start.seed) : undefined;
    [this.staging, this.inputs] = [staging, inputs];
    this.run = await Run.start({ adapter, companions: [], surroundings }, start);
  }

  /** Plays towards a step, and says how far it got. */
  advance(step: number): number {
    const { run, inputs } = this;
    for (const endMs = REAL.elapsedMs() + SLICE_MS; run.steps < step && REAL.elapsedMs() < endMs; )
      run.stepWithOwn(inputs[run.steps]);
    return run.steps;
  }

  /** The checksum and the work so far. */
  measure(): { checksum: number; counters: Record<string, number> } {
    return { checksum: this.run.checksum(), counters: this.run.game.counters?.() ?? {} };
  }

  /** Draws once, and lets the page come to rest. It gives the checksum of what it drew. */
  async draw(screen: string | null): Promise<number> {
    const { run, staging } = this;
    const checksum = run.checksum();
    if (screen !== null && !staging.show)
      throw new LabError(`To capture the screen "${screen}", give attach a show().`);
    if (screen !== null) await staging.show?.(screen, run.game);
    await staging.render(run.game);
    await nextTask();
    // Only a layout starts the loading of a font.
    document.documentElement.getBoundingClientRect();
    await Promise.all([
      document.fonts.ready,
      ...Array.from(document.images, (image) => image.decode().catch(() => {})),
    ]);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
      else animation.finish();
    }
    return checksum;
  }

  /** Plays and draws frames that end on these steps, for as many as fit in a slice. */
  async frames({ ends, rasterise }: { ends: number[]; rasterise: boolean }): Promise<FrameCost[]> {
    this.meter ??= meterDrawing();
    const { run, inputs, staging, meter } = this;
    const costs: FrameCost[] = [];
    document.documentElement.style.opacity = rasterise ? '' : '0';
    for (const endMs = REAL.elapsedMs() + SLICE_MS; costs.length < ends.length && REAL.elapsedMs() < endMs; ) {
      Object.assign(meter, { drawCalls: 0, primitives: 0, rasterise });
      const startMs = REAL.elapsedMs();
      while (run.steps < ends[costs.length]) run.stepWithOwn(inputs[run.steps]);
      const steppedMs = REAL.elapsedMs();
      await staging.render(run.game);
      const renderMs = REAL.elapsedMs() - steppedMs;
      if (rasterise) meter.finish();
      const { drawCalls, primitives } = meter;
      costs.push({
        stepsMs: steppedMs - startMs,
        renderMs,
        frameMs: REAL.elapsedMs() - startMs,
        drawCalls,
        primitives,
      });
    }
    meter.finish();
    return costs;
  }

  /** The argument comes as text, which keeps -0. */
  async call(method: Method, argument: string): Promise<{ value?: unknown; fault?: Fault }> {
    try {
      return { value: await this[method](JSON.parse(argument) as never) };
    } catch (error) {
      return { fault: faultOf(error, method === 'advance' || method === 'frames' ? this.run.steps : undefined) };
    } finally {
      enter(this.idle);
    }
  }
}

export type Method = 'attached' | 'open' | 'advance' | 'measure' | 'draw' | 'frames';

export function install(loading: Loading): void {
  if (window !== top) return;
  // A page that is left may save something, which the next must not find.
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  driven.labDriver = new Driver(loading);
}
