import { contentFiles } from '../../content/files.ts';
import { type ArenaGame, createArenaGame } from '../../engine/arena/index.ts';
import { type ContentFiles, loadContent } from '../../engine/content/load.ts';
import type { ShapeDefinition } from '../../engine/content/look.ts';
import { ContentError, type Problem } from '../../engine/content/problem.ts';
import { loadPlatformerContent, type PlatformerContent } from '../../engine/platformer/index.ts';
import { CLIENT_FORMAT, type ClientContent } from './client-content.ts';

export interface Content {
  arena: ArenaGame;
  platformer: PlatformerContent;
  client: ClientContent;
  /** The drawings of all three, by id. */
  shapes: ReadonlyMap<string, ShapeDefinition>;
}

/** Throws one ContentError with the problems of every folder. */
export function loadAllContent(): Content {
  const problems: Problem[] = [];
  function load<Loaded>(folder: string, read: (files: ContentFiles) => Loaded): Loaded | undefined {
    try {
      return read(contentFiles(folder));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(...error.problems);
      return undefined;
    }
  }
  const arena = load('arena', createArenaGame);
  const platformer = load('platformer', loadPlatformerContent);
  const client = load('client', (files) => loadContent(files, CLIENT_FORMAT));
  if (!arena || !platformer || !client) throw new ContentError(problems);
  const shapes = [...arena.book.catalogue.all('shape'), ...platformer.catalogue.all('shape'), ...client.all('shape')];
  return { arena, platformer, client, shapes: new Map(shapes.map((shape) => [shape.id, shape])) };
}
