import { TAU } from '../../engine/core/math.ts';
import { RandomStream } from '../../engine/core/random.ts';
import type { CueDefinition, SoundBank, Tone } from './cue.ts';

const SAMPLE_RATE = 32_000;
/** Every tone ends with a fade this long, or it would click. */
const RELEASE_SECONDS = 0.004;

const WAVES: Record<Tone['wave'], (phase: number, random: RandomStream) => number> = {
  sine: (phase) => Math.sin(phase * TAU),
  triangle: (phase) => 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1,
  square: (phase) => (phase < 0.5 ? 0.7 : -0.7),
  saw: (phase) => 1.6 * phase - 0.8,
  noise: (_, random) => random.between(-1.5, 1.5),
};

function addTone(samples: Float32Array, tone: Tone, random: RandomStream): void {
  const { wave, from, to = from, seconds, gain, attack, decay, lowPass = 9000, tremolo } = tone;
  const first = Math.floor(tone.delay * SAMPLE_RATE);
  const count = Math.floor(seconds * SAMPLE_RATE);
  const glide = (to / from) ** (1 / count);
  const shape = WAVES[wave];
  let pitch = from;
  let phase = 0;
  let once = 0;
  let twice = 0;
  for (let i = 0; i < count; i++) {
    const time = i / SAMPLE_RATE;
    pitch *= glide;
    phase = (phase + pitch / SAMPLE_RATE) % 1;
    const turn = (TAU * (wave === 'noise' ? pitch : lowPass)) / SAMPLE_RATE;
    once += ((shape(phase, random) - once) * turn) / (turn + 1);
    twice += ((once - twice) * turn) / (turn + 1);
    const edges = Math.min(1, time / (attack || 1e-9), (seconds - time) / RELEASE_SECONDS);
    const swell = tremolo ? 0.6 - 0.4 * Math.cos(TAU * tremolo * time) : 1;
    samples[first + i] += twice * gain * edges * swell * (1 - i / count) ** decay;
  }
}

function synthesise({ id, tones }: CueDefinition): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(
    Math.ceil(Math.max(...tones.map((tone) => tone.delay + tone.seconds)) * SAMPLE_RATE),
  );
  const random = new RandomStream(0, id);
  for (const tone of tones) addTone(samples, tone, random);
  return samples;
}

/** Synthesises each cue the first time that it is heard. */
export class SynthBank implements SoundBank {
  private readonly buffers = new Map<CueDefinition, AudioBuffer>();

  sound(cue: CueDefinition): AudioBuffer {
    let buffer = this.buffers.get(cue);
    if (!buffer) {
      const samples = synthesise(cue);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(cue, buffer);
    }
    return buffer;
  }
}
