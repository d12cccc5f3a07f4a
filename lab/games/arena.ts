import { contentFiles } from '../../content/files.ts';
import { createArenaGame } from '../../engine/arena/index.ts';
import { defineGame } from '../index.ts';

export default defineGame({
  ...createArenaGame(contentFiles('arena')),
  sharesModules: true,
  entities: 'entities',
  page: './page/index.html',
});
