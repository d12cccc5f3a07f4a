import { contentFiles } from '../../content/files.ts';
import { definePlatformer, loadPlatformerContent } from '../../engine/platformer/index.ts';
import { defineGame } from '../index.ts';

export default defineGame({
  ...definePlatformer(loadPlatformerContent(contentFiles('platformer'))),
  sharesModules: true,
  entities: 'entities',
  page: './page/index.html',
  screens: ['levels'],
});
