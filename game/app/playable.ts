import type { GameDefinition, Json } from '../../engine/core/game.ts';
import type { StepInput } from '../../engine/core/input.ts';
import type { Simulation, Stage } from '../../engine/core/simulation.ts';
import type { WorldState } from '../../engine/core/world.ts';
import type { Cues } from '../audio/cue.ts';
import type { Mood } from '../audio/music.ts';
import type { Sights } from '../input/sampler.ts';
import type { Picture } from '../render/picture.ts';
import type { Scene } from '../render/scene.ts';
import type { Marks, PastRun } from '../storage/history.ts';

export type GameName = 'arena' | 'platformer';

/** A run of either game. Code that knows which one narrows it with `contextOf`. */
export type Run = Simulation<Stage>;

export const contextOf = <Context extends Stage>(run: Run): Context => run.context as Context;

/** Shows and sounds one run. It only reads the run. */
export interface Presenter {
  readonly picture: Picture;
  readonly sights?: Sights;
  /** Takes in the step that has just been played. */
  afterStep(): void;
  mood(): Mood;
}

export interface Staging {
  scene: Scene;
  cues: Cues;
  /** Whether someone is playing the run, rather than watching it. */
  live: boolean;
  /** What has so far set a run that is being played apart from plain play. */
  marks?: ReadonlySet<Marks[number]>;
  /** Whether a step that breaks one of the game's invariants throws. */
  checksInvariants?: boolean;
}

export type Summary = Pick<PastRun, 'title' | 'category' | 'merit' | 'details'>;

/** One of the games, as the client's shared loop, menus and storage see it. */
export interface Playable {
  readonly name: GameName;
  readonly definition: GameDefinition<StepInput, WorldState, never, Run>;
  /** Keeps the story of a run for its report, as plain data beside the state. */
  readonly chronicler?: {
    /** Starts a story, or goes on with what can be read of a stored one. */
    begin(stored?: Json): Json;
    afterStep(chronicle: Json, run: Run): void;
  };
  /** A setup that is worth watching behind the menus. */
  showcase?(seed: number): Json;
  present(run: Run, staging: Staging): Presenter;
  summarise(run: Run, chronicle: Json): Summary;
  /** The id of the part of the game that the run has reached. */
  encounter(run: Run): string;
  /** Each kind of entity, with how many there are and may be. */
  budgets(run: Run): { category: string; count: number; limit: number }[];
  /** Whether the run's own rules were eased. */
  isAssisted(run: Run): boolean;
}
