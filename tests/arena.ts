import { createArenaGame } from '../engine/arena/index.ts';
import { readContentFiles } from './content.ts';

export const arenaGame = createArenaGame(readContentFiles('arena'));
