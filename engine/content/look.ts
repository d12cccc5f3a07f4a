import * as z from 'zod';
import { idOf } from './ids.ts';

export const point = z.tuple([z.number(), z.number()]);

/** What a colour means. A palette gives each role its colour. */
export const colourRole = z.enum([
  'player',
  'friendly',
  'pickup',
  'repair',
  'core',
  'fodder',
  'striker',
  'shooter',
  'guard',
  'trickster',
  'boss',
  'hostileShot',
  'warning',
  'structure',
  'field',
]);
export type ColourRole = z.output<typeof colourRole>;

const paint = { fill: z.number().min(0).max(1).default(0).describe('How opaque the inside is.') };

/** A vector drawing that points along +x, where 1 is the radius of the body that wears it. */
export const shapeSchema = z.strictObject({
  id: idOf('shape'),
  strokes: z
    .array(
      z.union([
        z.strictObject({ polygon: z.array(point).min(3).max(64), ...paint }),
        z.strictObject({ line: z.array(point).min(2).max(64) }),
        z.strictObject({ circle: z.number().positive(), at: point.default([0, 0]), ...paint }),
      ]),
    )
    .min(1)
    .max(32),
});
export type ShapeDefinition = z.output<typeof shapeSchema>;

export const lookSchema = z.strictObject({
  shape: idOf('shape'),
  colour: colourRole,
  scale: z.number().positive().default(1).describe('The size of the drawing, as a multiple of the body.'),
  spin: z.number().default(0).describe('Turns a second. A shape that does not spin faces where it heads.'),
});
export type Look = z.output<typeof lookSchema>;

export const displayText = { name: z.string().min(1).max(60), description: z.string().min(1).max(400) };
