import * as z from 'zod';
import type { Catalogue } from '../../content/catalogue.ts';
import { idOf } from '../../content/ids.ts';
import type { ContentFormat } from '../../content/load.ts';
import { displayText, shapeSchema } from '../../content/look.ts';
import { encounterSchema } from '../encounter/encounter.ts';
import { lootSchema } from '../progression/loot.ts';
import { checkArenaContent } from './checks.ts';
import { entitySchema, shipSchema } from './entity.ts';
import { itemSchema } from './item.ts';
import { tuningSchema } from './tuning.ts';

export const TUNING_ID = 'tuning:arena';
export const PHRASES_ID = 'text:cards';

const KINDS = {
  ship: shipSchema,
  enemy: entitySchema,
  boss: entitySchema,
  drone: entitySchema,
  projectile: entitySchema,
  familiar: entitySchema,
  structure: entitySchema,
  zone: entitySchema,
  drop: entitySchema,
  environment: entitySchema,
  warning: entitySchema,
  weapon: itemSchema,
  upgrade: itemSchema,
  adaptation: itemSchema,
  school: z.strictObject({ id: idOf('school'), ...displayText }),
  loot: lootSchema,
  encounter: encounterSchema,
  tuning: tuningSchema,
  shape: shapeSchema,
  text: z.strictObject({ id: idOf('text'), phrases: z.record(z.string(), z.string().max(400)) }),
};

export type ArenaCatalogue = Catalogue<typeof KINDS>;

export const arenaFormat: ContentFormat<typeof KINDS> = {
  kinds: KINDS,
  required: [TUNING_ID, PHRASES_ID],
  check: (catalogue, complain) => checkArenaContent(catalogue, complain),
};
