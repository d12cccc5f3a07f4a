import { contentFiles } from '../../content/files.ts';
import { type ArenaCatalogue, arenaFormat, arenaGameOf } from '../../engine/arena/index.ts';
import { Catalogue } from '../../engine/content/catalogue.ts';
import { loadContent } from '../../engine/content/load.ts';
import { cached, defineGame } from '../index.ts';

// Checking the content takes longer than most scenarios do.
const definitions = cached('arena content', () => loadContent(contentFiles('arena'), arenaFormat).definitions);
const catalogue: ArenaCatalogue = new Catalogue(definitions);
const game = arenaGameOf(catalogue);
const contentHash = cached('arena content hash', game.contentHash);

export default defineGame({
  ...game,
  contentHash: () => contentHash,
  sharesModules: true,
  entities: 'entities',
  page: './page/index.html',
  screens: ['main', 'setup', 'codex', 'settings'],
});
