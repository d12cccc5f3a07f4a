import * as z from 'zod';
import { bindingsSchema, DEFAULT_KEYS, DEFAULT_PAD } from '../input/bindings.ts';
import type { RecordFormat } from './record.ts';

const between = (low: number, high: number, initial: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(low).max(high).default(initial);
const flag = (initial: boolean): z.ZodDefault<z.ZodBoolean> => z.boolean().default(initial);

// It is loose, so that a setting which a later release adds survives a visit from this one.
export const settingsSchema = z.looseObject({
  master: between(0, 1, 0.8),
  effects: between(0, 1, 0.8),
  music: between(0, 1, 0.6),
  ambience: between(0, 1, 0.6),
  menus: between(0, 1, 0.6),
  muted: flag(false),

  palette: z.enum(['standard', 'colour_blind', 'high_contrast']).default('standard'),
  reducedEffects: z.enum(['system', 'on', 'off']).default('system'),
  quality: z.enum(['automatic', 'high', 'medium', 'low']).default('automatic'),
  shake: between(0, 1, 0.7),
  uiScale: between(0.8, 1.5, 1),
  damageNumbers: flag(false),

  keys: bindingsSchema(DEFAULT_KEYS),
  pad: bindingsSchema(DEFAULT_PAD),
  moveDeadZone: between(0, 0.6, 0.15),
  aimDeadZone: between(0, 0.6, 0.2),
  aimCurve: between(0, 2, 0.5),

  autoFire: flag(false),
  autoAim: flag(false),
  gameSpeed: between(0.5, 1, 1),
  damageTaken: between(0.25, 1, 1),

  /** The controls that the player has already been taught. */
  lessons: z.array(z.string()).default([]),
  /** What run setup offers first. */
  lastSetup: z.record(z.string(), z.string()).default({}),
});

export type Settings = z.output<z.ZodObject<typeof settingsSchema.shape>>;

export const SETTINGS: RecordFormat<Settings> = {
  subject: 'settings',
  version: 1,
  schema: settingsSchema,
  fallback: settingsSchema.parse({}),
};
