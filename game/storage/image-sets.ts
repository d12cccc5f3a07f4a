import * as z from 'zod';
import type { ShelfFormat } from './shelf.ts';

/** Past this many, the set that was dropped longest ago goes, and its tiles are drawn as blocks. */
export const MOST_IMAGE_SETS = 20;

const imageSetSchema = z.object({
  version: z.literal(1),
  productVersion: z.string(),
  droppedAt: z.number(),
  /** By `fileKey`. */
  files: z.array(z.tuple([z.string(), z.instanceof(Blob)])),
});
export type ImageSet = z.output<typeof imageSetSchema>;

/** The images that were dropped with a map, under the id that its runs have in their setup. */
export const IMAGE_SETS: ShelfFormat<ImageSet> = {
  subject: 'images',
  database: 'bullet-heaven-images',
  store: 'sets',
  schema: imageSetSchema,
};
