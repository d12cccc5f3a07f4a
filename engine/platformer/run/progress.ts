/** How a run stands. */
export class Progress {
  /** Which of the run's levels is being played, from 0. */
  level = 0;
  /** Steps of play in the run, in this level, and since this level last started. Transitions do not count. */
  steps = 0;
  levelSteps = 0;
  attemptSteps = 0;
  /** The steps that each finished level took. */
  splits: number[] = [];
  /** Coins from earlier levels. A death puts this level's coins back. */
  bankedCoins = 0;
  levelCoins = 0;
  deaths = 0;
  /** Set from a death until the restart, later in the same step. */
  dead = false;
  invulnerable = false;
  /** Whether a debug command was used, so that the time is no record. */
  assisted = false;
}
