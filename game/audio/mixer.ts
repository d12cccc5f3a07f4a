import { BUSES, type Bus, type CueDefinition, type SoundBank } from './cue.ts';
import { type Voice, Voices } from './voices.ts';

export type Levels = Record<Bus | 'master', number> & { muted: boolean };

export interface Playing {
  at?: number;
  gain?: number;
  pan?: number;
  semitones?: number;
  /** How long it takes to fade when it is stopped. */
  fadeSeconds?: number;
}

/** Nothing leaves the mixer louder than this. */
const CEILING = 0.9;
const ECHO_SECONDS = 0.36;

/** Buses, then a compressor, then a curve that cannot reach full scale. */
export class Mixer {
  readonly context: BaseAudioContext;
  private readonly bank: SoundBank;
  private readonly voices = new Voices();
  private readonly master: GainNode;
  private readonly buses: Record<Bus, GainNode>;

  constructor(context: BaseAudioContext, bank: SoundBank) {
    this.context = context;
    this.bank = bank;
    this.master = new GainNode(context, { gain: 0 });
    const compressor = new DynamicsCompressorNode(context, {
      threshold: -14,
      knee: 10,
      ratio: 6,
      attack: 0.002,
      release: 0.15,
    });
    const curve = Float32Array.from({ length: 1025 }, (_, index) => CEILING * Math.tanh((index / 512 - 1) * 1.3));
    compressor.connect(new WaveShaperNode(context, { curve })).connect(this.master).connect(context.destination);
    this.buses = Object.fromEntries(BUSES.map((bus) => [bus, new GainNode(context, { gain: 0 })])) as Record<
      Bus,
      GainNode
    >;
    for (const bus of BUSES) this.buses[bus].connect(compressor);
    const echo = new DelayNode(context, { delayTime: ECHO_SECONDS });
    const tail = this.buses.music
      .connect(echo)
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: 1200, Q: 0.5 }))
      .connect(new GainNode(context, { gain: 0.35 }));
    tail.connect(echo);
    tail.connect(compressor);
  }

  setLevels(levels: Levels): void {
    const { currentTime } = this.context;
    // Squaring makes a slider's travel sound even.
    const glide = (node: GainNode, level: number): unknown =>
      node.gain.setTargetAtTime(level * level, currentTime, 0.02);
    glide(this.master, levels.muted ? 0 : levels.master);
    for (const bus of BUSES) glide(this.buses[bus], levels[bus]);
  }

  /** Plays a cue if it wins a voice. */
  cue(cue: CueDefinition, pan: number, semitones: number): void {
    const gain = this.voices.admit(cue, this.context.currentTime);
    if (gain === 0) return;
    this.voices.add(this.play(cue, { gain, pan, semitones: semitones + (Math.random() * 2 - 1) * cue.semitones }));
  }

  /** Plays a sound outside the voice limits, for music and ambience, which keep to their own. */
  play(cue: CueDefinition, { at, gain = 1, pan = 0, semitones = 0, fadeSeconds = 0.02 }: Playing): Voice {
    const { context } = this;
    const buffer = this.bank.sound(cue);
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const volume = new GainNode(context, { gain });
    source.connect(volume).connect(new StereoPannerNode(context, { pan })).connect(this.buses[cue.bus]);
    const startsAt = at ?? context.currentTime;
    source.start(startsAt);
    return {
      cue,
      endsAt: startsAt + buffer.duration / playbackRate,
      stop(): void {
        volume.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 4);
        source.stop(context.currentTime + fadeSeconds);
      },
    };
  }
}
