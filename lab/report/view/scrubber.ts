import type { Frame } from '../../results/evidence.ts';
import { type Child, html } from './dom.ts';
import { World } from './world.ts';

const FRAME_MS = 140;
const MOST_ZOOM_DOUBLINGS = 6;

export interface Scrubbing {
  frames: readonly Frame[];
  /** The step to show at first. */
  step: number;
  focus?: string;
  /** Each kind of mark in the picture, by its class. */
  legend: Record<string, string>;
  caption(step: number): string;
  onStep?(step: number): void;
}

/** A picture of the world, with controls that move it through time. */
export class Scrubber {
  readonly element: HTMLElement;
  private readonly settings: Scrubbing;
  private readonly world: World;
  private readonly caption = html('output');
  private readonly play = html('button', { type: 'button', onclick: () => this.togglePlaying() }, 'Play');
  private readonly time: HTMLInputElement;
  private readonly zoom: HTMLInputElement;
  private timer: number | undefined;

  constructor(settings: Scrubbing) {
    const { frames, focus, legend, step } = settings;
    const range = { type: 'range', oninput: () => this.draw() };
    this.settings = settings;
    this.world = new World(frames, focus);
    this.time = html('input', { ...range, max: frames.length - 1, 'aria-label': 'Step' });
    this.zoom = html('input', {
      ...range,
      min: -1,
      max: MOST_ZOOM_DOUBLINGS,
      step: 0.1,
      value: Math.log2(this.world.fittingZoom),
    });
    const keys: Child = Object.entries(legend).map(([key, name]) => html('span', { 'data-key': key }, name));
    this.element = html(
      'div',
      { class: 'scrubber' },
      this.world.element,
      html('p', { class: 'controls' }, this.play, this.time, this.caption),
      html('p', { class: 'legend' }, keys, html('label', {}, 'Zoom', this.zoom)),
    );
    this.seek(step);
  }

  /** Shows the first frame at or after a step. */
  seek(step: number): void {
    const { frames } = this.settings;
    const index = frames.findIndex((frame) => frame.step >= step);
    this.time.valueAsNumber = index < 0 ? frames.length - 1 : index;
    this.draw();
  }

  private draw(): void {
    const { frames, caption, onStep } = this.settings;
    const frame = frames[this.time.valueAsNumber];
    this.world.draw(frame, 2 ** this.zoom.valueAsNumber);
    this.caption.textContent = caption(frame.step);
    this.time.setAttribute('aria-valuetext', caption(frame.step));
    onStep?.(frame.step);
  }

  private togglePlaying(): void {
    const { time } = this;
    const isAtEnd = (): boolean => time.value === time.max || !time.isConnected;
    const advance = (): void => {
      time.stepUp();
      this.draw();
      if (isAtEnd()) this.togglePlaying();
    };
    clearInterval(this.timer);
    if (this.timer === undefined && isAtEnd()) this.seek(0);
    this.timer = this.timer === undefined ? window.setInterval(advance, FRAME_MS) : undefined;
    this.play.textContent = this.timer === undefined ? 'Play' : 'Pause';
  }
}
