import type { CueDefinition } from './cue.ts';

export const MOST_VOICES = 24;

export interface Voice {
  cue: CueDefinition;
  endsAt: number;
  stop(): void;
}

/** Decides which cues are heard. Times are in seconds. */
export class Voices {
  private sounding: Voice[] = [];
  private readonly crowds = new Map<CueDefinition, { heardAt: number; merged: number }>();

  /** How loud to play a cue now, or 0 if it is merged or loses its place. It may stop another voice to make room. */
  admit(cue: CueDefinition, now: number): number {
    const crowd = this.crowds.get(cue) ?? { heardAt: -Infinity, merged: 0 };
    this.crowds.set(cue, crowd);
    const gap = now - crowd.heardAt;
    if (gap < cue.gapSeconds) {
      crowd.merged++;
      return 0;
    }
    this.sounding = this.sounding.filter((voice) => voice.endsAt > now);
    const alike = this.sounding.filter((voice) => voice.cue === cue);
    if (alike.length >= cue.voices) this.silence(alike[0]);
    else if (this.sounding.length >= MOST_VOICES) {
      const weakest = this.sounding.reduce((least, voice) => (voice.cue.priority < least.cue.priority ? voice : least));
      if (weakest.cue.priority > cue.priority) return 0;
      this.silence(weakest);
    }
    // A crowd is one sound, a little louder.
    const loudness = gap < 3 * cue.gapSeconds ? Math.min(1.6, 1 + 0.15 * Math.log2(1 + crowd.merged)) : 1;
    Object.assign(crowd, { heardAt: now, merged: 0 });
    return loudness;
  }

  add(voice: Voice): void {
    this.sounding.push(voice);
  }

  private silence(voice: Voice): void {
    voice.stop();
    this.sounding.splice(this.sounding.indexOf(voice), 1);
  }
}
