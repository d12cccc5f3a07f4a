import { expect, test } from 'vitest';
import { notesAt } from './music.ts';
import { MOST_VOICES, Voices } from './voices.ts';

const cueOf = (priority, voices = 1) => ({ priority, voices, gapSeconds: 0.05 });

/** Offers a cue that lasts a second, and returns its voice if it is heard. */
function offer(voices, cue, now) {
  const loudness = voices.admit(cue, now);
  if (loudness === 0) return undefined;
  const voice = { cue, loudness, endsAt: now + 1, stop: () => Object.assign(voice, { stopped: true }) };
  voices.add(voice);
  return voice;
}

test('a crowd of like sounds is one sound, a little louder', () => {
  const [voices, kill] = [new Voices(), cueOf(3)];
  const heard = Array.from({ length: 1000 }, () => offer(voices, kill, 0)).filter(Boolean);
  expect(heard).toHaveLength(1);
  const next = offer(voices, kill, 0.06);
  expect(next.loudness).toBeGreaterThan(1);
  expect(next.loudness).toBeLessThan(2);
  expect(heard[0].stopped).toBe(true);
});

test('when every voice is taken, an urgent cue stops the least urgent and a trivial one is dropped', () => {
  const voices = new Voices();
  const sounding = Array.from({ length: MOST_VOICES }, (_, index) => offer(voices, cueOf(index === 7 ? 2 : 5), 0));
  expect(offer(voices, cueOf(1), 0)).toBeUndefined();
  expect(offer(voices, cueOf(9), 0)).toBeDefined();
  expect(sounding.filter(({ stopped }) => stopped)).toEqual([sounding[7]]);
  expect(offer(voices, cueOf(1), 2)).toBeDefined();
});

test('parts join the music as the intensity rises', () => {
  const parts = (intensity) => {
    const notes = Array.from({ length: 128 }, (_, tick) => notesAt(tick, { intensity, theme: 0 })).flat();
    return new Set(notes.map(({ instrument }) => instrument)).size;
  };
  expect([0, 0.3, 0.6, 1].map(parts)).toEqual([2, 5, 6, 7]);
});
