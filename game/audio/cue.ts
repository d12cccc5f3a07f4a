import * as z from 'zod';
import { idOf } from '../../engine/content/ids.ts';

export const BUSES = ['effects', 'music', 'ambience', 'menus'] as const;
export type Bus = (typeof BUSES)[number];

const seconds = z.number().min(0).max(12);
const hertz = z.number().min(10).max(18_000);

const toneSchema = z.strictObject({
  wave: z.enum(['sine', 'triangle', 'square', 'saw', 'noise']),
  from: hertz.describe('The pitch, or for noise the cut-off, at the start.'),
  to: hertz.optional(),
  seconds: seconds.positive(),
  gain: z.number().min(0).max(1),
  delay: seconds.default(0),
  attack: seconds.default(0.003),
  decay: z.number().min(0).max(8).default(2).describe('How steeply it fades. 0 holds it to the end.'),
  lowPass: hertz.optional(),
  tremolo: z.number().min(0).max(60).default(0).describe('Swells a second.'),
});
export type Tone = z.output<typeof toneSchema>;

/** How something that happened sounds, and how it competes for the mixer's voices. */
export const cueSchema = z.strictObject({
  id: idOf('cue'),
  bus: z.enum(BUSES).default('effects'),
  priority: z.int().min(0).max(9).default(3),
  voices: z.int().min(1).max(8).default(2).describe('How many may sound at once.'),
  gapSeconds: seconds.default(0.05).describe('Any that come sooner than this after the last are merged into the next.'),
  semitones: z.number().min(0).max(12).default(0).describe('How far the pitch varies each way.'),
  tones: z.array(toneSchema).min(1).max(12),
});
export type CueDefinition = z.output<typeof cueSchema>;

/** Where sounds come from. The game synthesises them, and a bank of recordings would serve as well. */
export interface SoundBank {
  sound(cue: CueDefinition): AudioBuffer;
}

/** What the rest of the client may ask of the sound. */
export interface Cues {
  /** `pan` runs from -1 (left) to 1. */
  cue(name: string, pan?: number, semitones?: number): void;
}

export const SILENCE: Cues = { cue() {} };
