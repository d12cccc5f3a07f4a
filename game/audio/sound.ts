import type { CueDefinition, Cues, SoundBank } from './cue.ts';
import { type Levels, Mixer } from './mixer.ts';
import { type Mood, notesAt, SECONDS_PER_TICK } from './music.ts';
import type { Voice } from './voices.ts';

/** How far ahead notes are scheduled, so that a long frame does not make the beat stumble. */
const LEAD_SECONDS = 0.25;
/** An ambience swells and fades, and the next one starts this far through it. */
const AMBIENCE_OVERLAP = 0.5;

/** The client's sound. Browsers allow none before the player's first touch, so it is silent until `wake`. */
export class Sound implements Cues {
  private mixer?: Mixer;
  private context?: AudioContext;
  private tick = 0;
  private tickAt = 0;
  private ambience?: { voice: Voice; renewAt: number };
  private readonly cues: Map<string, CueDefinition>;
  private readonly bank: SoundBank;
  private levels: Levels;

  constructor(cues: readonly CueDefinition[], bank: SoundBank, levels: Levels) {
    this.cues = new Map(cues.map((cue) => [cue.id.slice('cue:'.length), cue]));
    this.bank = bank;
    this.levels = levels;
  }

  wake(): void {
    if (!this.context && globalThis.AudioContext) {
      this.context = new AudioContext();
      this.mixer = new Mixer(this.context, this.bank);
      this.mixer.setLevels(this.levels);
    }
    // A machine with no sound device refuses, and the game goes on without.
    if (this.context?.state === 'suspended') this.context.resume().catch(() => {});
  }

  setLevels(levels: Levels): void {
    this.levels = levels;
    this.mixer?.setLevels(levels);
  }

  cue(name: string, pan = 0, semitones = 0): void {
    const cue = this.definition(name);
    if (this.context?.state === 'running') this.mixer?.cue(cue, pan, semitones);
  }

  /** Keeps the music and the ambience going. Call it once a frame. */
  follow(mood: Mood): void {
    if (!this.mixer || this.context?.state !== 'running') return;
    const now = this.context.currentTime;
    for (this.tickAt = Math.max(this.tickAt, now); this.tickAt < now + LEAD_SECONDS; this.tickAt += SECONDS_PER_TICK) {
      for (const note of notesAt(this.tick++, mood)) {
        this.mixer.play(this.definition(`music/${note.instrument}`), { ...note, at: this.tickAt });
      }
    }
    const wanted = this.cues.get(`ambience/${mood.ambience}`) ?? this.definition('ambience/space');
    if (this.ambience?.voice.cue === wanted && now < this.ambience.renewAt) return;
    if (this.ambience?.voice.cue !== wanted) this.ambience?.voice.stop();
    const voice = this.mixer.play(wanted, { fadeSeconds: 1.5 });
    this.ambience = { voice, renewAt: now + (voice.endsAt - now) * AMBIENCE_OVERLAP };
  }

  private definition(name: string): CueDefinition {
    const cue = this.cues.get(name);
    if (!cue) throw new Error(`There is no cue called "cue:${name}"`);
    return cue;
  }
}
