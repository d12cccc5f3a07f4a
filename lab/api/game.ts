import type { Game, GameDefinition, Json } from '../../engine/core/game.ts';

/** What an adapter may say besides how to play the game. */
export interface AdapterSettings {
  /** Globs of paths in the state that are not compared: `engine.timing.*`. `**` spans any number of names. */
  ignore?: readonly string[];
  /** Seeds `Math.random`, and drives `Date` and `performance.now` from the step count. */
  virtual?: boolean;
  /** A promise that no module holds state between runs, so that the lab need not load them anew for each. */
  sharesModules?: boolean;
  /** The path of an object in the state whose keys are entities. A key that comes or goes there is behaviour. */
  entities?: string;
  /** The game's own page, which calls `attach`: an HTML file, relative to the adapter, or a URL. */
  page?: string;
  /** The size of the page's window in captures. By default 800 by 450. */
  viewport?: readonly [width: number, height: number];
  /** Menus to capture as `GAME@SCREEN`. The page's `show` puts each one up. */
  screens?: readonly string[];
}

export interface Adapter<
  Input = Json,
  State = unknown,
  Setup = Json,
  Run extends Game<Input, State> = Game<Input, State>,
> extends GameDefinition<Input, State, Setup, Run>,
    AdapterSettings {}

type Inferred<Input, State, Setup, Run extends Game<Input, State>> = Adapter<Input, State, Setup, Run> & {
  create(options: never): Game<Input, State> | Promise<Game<Input, State>>;
};

/** Declares how the lab plays a game. The adapter's file exports it by default. */
export function defineGame<Input, State, Setup = Json, Run extends Game<Input, State> = Game<Input, State>>(
  adapter: Inferred<Input, State, Setup, Run>,
): Adapter<Input, State, Setup, Run> {
  return adapter;
}
