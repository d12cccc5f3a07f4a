import * as z from 'zod';
import type { Catalogue } from '../../engine/content/catalogue.ts';
import { idOf } from '../../engine/content/ids.ts';
import type { ContentFormat } from '../../engine/content/load.ts';
import { shapeSchema } from '../../engine/content/look.ts';
import { cueSchema } from '../audio/cue.ts';
import { paletteSchema } from '../render/palette.ts';

const kinds = {
  palette: paletteSchema,
  shape: shapeSchema,
  cue: cueSchema,
  text: z.strictObject({ id: idOf('text'), lines: z.record(z.string(), z.string().min(1)) }),
};

/** What `content/client/` holds: the things that no rule reads. */
export const CLIENT_FORMAT: ContentFormat<typeof kinds> = {
  kinds,
  required: ['palette:standard', 'palette:colour_blind', 'palette:high_contrast', 'text:interface'],
};

export type ClientContent = Catalogue<typeof kinds>;
