import * as z from 'zod';
import { idOf } from '../../engine/content/ids.ts';
import { colourRole } from '../../engine/content/look.ts';
import type { Colour } from './pen.ts';

const hex = z.string().regex(/^#[0-9a-f]{6}$/i, { error: 'Expected a colour such as "#4de8ff".' });

export const paletteSchema = z.strictObject({
  id: idOf('palette'),
  outline: z.number().min(0.5).max(3).default(1).describe('How thick outlines are.'),
  roles: z.record(colourRole, hex),
  floors: z
    .array(z.strictObject({ ground: hex, line: hex, haze: hex, mist: hex }))
    .min(1)
    .describe('Epochs and levels take these in turn.'),
});
export type PaletteDefinition = z.output<typeof paletteSchema>;

export type Palette = Record<z.output<typeof colourRole>, Colour> & {
  outline: number;
  floors: Record<'ground' | 'line' | 'haze' | 'mist', Colour>[];
};

export const WHITE: Colour = 0xffffff;
export const BLACK: Colour = 0;

const swapEnds = (rgb: number): number => ((rgb & 0xff) << 16) | (rgb & 0xff00) | ((rgb >> 16) & 0xff);

export const cssOf = (colour: Colour): string => `#${swapEnds(colour).toString(16).padStart(6, '0')}`;

function coloursOf<Key extends string>(hexes: Record<Key, string>): Record<Key, Colour> {
  const entries = Object.entries<string>(hexes).map(([key, text]) => [
    key,
    swapEnds(Number.parseInt(text.slice(1), 16)),
  ]);
  return Object.fromEntries(entries);
}

export function compilePalette({ roles, floors, outline }: PaletteDefinition): Palette {
  return { ...coloursOf(roles), outline, floors: floors.map((floor) => coloursOf(floor)) };
}

export function mixColours(from: Colour, to: Colour, amount: number): Colour {
  const share = (amount * 256) | 0;
  const ends = ((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >>> 8;
  const middle = ((from & 0xff00) * (256 - share) + (to & 0xff00) * share) >>> 8;
  return (ends & 0xff00ff) | (middle & 0xff00);
}
