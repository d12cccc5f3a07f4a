/** The game of a replay that `attach` recorded without a `name`. No config can call a game this. */
export const UNNAMED_GAME = '(unnamed)';
