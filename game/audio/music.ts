import { combine, scramble } from '../../engine/core/hash.ts';
import { unitOf } from '../../engine/core/random.ts';

/** What the music and the ambience follow. */
export interface Mood {
  /** From 0 in a menu to 1 against a boss. */
  intensity: number;
  /** Picks the key and the chords. */
  theme: number;
  /** The cue that lies under everything. */
  ambience: string;
}

export interface Note {
  instrument: 'pad' | 'bass' | 'pluck' | 'lead' | 'kick' | 'snare' | 'hat';
  semitones: number;
  gain: number;
  pan: number;
}

export const SECONDS_PER_TICK = 0.12;
const TICKS_PER_BAR = 16;
const MINOR_SCALE = [0, 2, 3, 5, 7, 8, 10];
/** Each theme's key, and the scale degree of the chord in each of eight bars. */
const THEMES = [
  { key: 0, chords: [0, 0, -2, -1, 0, 0, 3, 4] },
  { key: 3, chords: [0, -2, 2, -1, 0, -2, -4, -3] },
  { key: -2, chords: [0, 0, 3, 2, -2, -2, -1, 4] },
];

const pitchOf = (degree: number): number => MINOR_SCALE[((degree % 7) + 7) % 7] + 12 * Math.floor(degree / 7);

/** The notes that start on one sixteenth. Parts join as the intensity rises, and the figures change every phrase. */
export function notesAt(tick: number, { intensity, theme }: Mood): Note[] {
  const { key, chords } = THEMES[theme % THEMES.length];
  const bar = Math.floor(tick / TICKS_PER_BAR);
  const beat = tick % TICKS_PER_BAR;
  const root = chords[bar % chords.length];
  const chance = (part: number, span: number): number =>
    unitOf(scramble(combine(combine(theme * 8 + part, Math.floor(bar / chords.length)), tick % span)));
  const notes: Note[] = [];
  const drum = (instrument: Note['instrument'], gain: number, pan = 0): unknown =>
    notes.push({ instrument, semitones: 0, gain, pan });
  const tone = (instrument: Note['instrument'], degree: number, gain: number, pan = 0): unknown =>
    notes.push({ instrument, semitones: key + pitchOf(root + degree), gain, pan });

  if (beat === 0) for (const third of [0, 1, 2]) tone('pad', third * 2, 1 - intensity * 0.35, (third - 1) * 0.6);
  if (beat % 2 === 0 ? chance(0, 16) < 0.5 + intensity : intensity > 0.6) {
    tone('pluck', [0, 2, 4, 7, 9][Math.floor(chance(1, 8) * 5)], beat % 4 === 0 ? 1 : 0.65, beat % 4 < 2 ? -0.4 : 0.4);
  }
  if (intensity > 0.15 && (beat % 4 === 2 || (intensity > 0.5 && beat % 4 === 3))) tone('bass', beat === 14 ? 7 : 0, 1);
  if (intensity > 0.15 && beat % (intensity > 0.35 ? 4 : 8) === 0) drum('kick', 1);
  if (intensity > 0.25 && (beat % 4 === 2 || intensity > 0.7)) drum('hat', beat % 4 === 2 ? 1 : 0.45, 0.25);
  if (intensity > 0.45 && (beat % 8 === 4 || (bar % 8 === 7 && beat > 12))) drum('snare', beat > 12 ? 0.6 : 1);
  if (intensity > 0.8 && beat % 2 === 0 && chance(2, 32) < 0.45)
    tone('lead', [0, 2, 4, 6, 7][Math.floor(chance(3, 32) * 5)], 1);
  return notes;
}
