import type { ContentFiles } from '../engine/content/load.ts';

const texts = import.meta.glob<string>(['./**/*.{json,tmx,tmj,tsj}', '!./**/schema.json'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The definitions and Tiled files below one folder of `content/`, as a bundler finds them, by their path from the project's root. */
export function contentFiles(folder: string): ContentFiles {
  const inside = Object.entries(texts).filter(([path]) => path.startsWith(`./${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [`content${path.slice(1)}`, text]));
}
