import type { Camera } from '../../engine/space/camera.ts';
import { Viewport } from '../../engine/space/viewport.ts';
import type { Atlas } from './atlas.ts';
import { Floor } from './floor.ts';
import type { Palette } from './palette.ts';
import { Pen } from './pen.ts';
import { Quads } from './quads.ts';

/**
 * Back to front. The glow lies behind all of them, and what the player must never lose sight of lies above the
 * particles. Each is one draw call, however much it holds.
 */
export const LAYERS = [
  'fields',
  'structures',
  'pickups',
  'crowd',
  'enemies',
  'familiars',
  'shots',
  'particles',
  'ship',
  'hostileShots',
  'telegraphs',
  'overlay',
] as const;
export type LayerName = (typeof LAYERS)[number];

/** A piece of a picture that a level brought with it, such as a tile. */
export interface Cutout {
  image: ImageBitmap;
  frame: { x: number; y: number; width: number; height: number };
  /** From the frame's pixels to the world, as a canvas takes it. */
  transform: [a: number, b: number, c: number, d: number, x: number, y: number];
  alpha: number;
}

/** How much decoration to draw. None of it carries anything that the player needs. */
export interface Effects {
  glow: boolean;
  bending: boolean;
  /** The share of particles that is emitted. */
  particles: number;
  /** No pulsing, flashing or streaking. */
  calm: boolean;
  shake: number;
  damageNumbers: boolean;
}

/** One frame, described without reference to how it is painted. */
export class Scene {
  /** The canvas's size, in its own pixels. */
  width = 1;
  height = 1;
  private readonly views = { up: new Viewport({ yUp: true }), down: new Viewport({ yUp: false }) };
  view = this.views.up;
  readonly pen = new Pen(this.view);
  readonly floor = new Floor();
  readonly layers = Object.fromEntries(LAYERS.map((name) => [name, new Quads()])) as Record<LayerName, Quads>;
  /** Pictures behind the layers, and in front of all but the overlay. */
  readonly cutouts: Record<'back' | 'front', Cutout[]> = { back: [], front: [] };
  readonly atlas: Atlas;
  palette: Palette;
  effects: Effects = { glow: true, bending: true, particles: 1, calm: false, shake: 1, damageNumbers: false };

  constructor(atlas: Atlas, palette: Palette) {
    this.atlas = atlas;
    this.palette = palette;
  }

  /** Empties the scene, and looks through a camera as it stood `blend` of the way through its last move. */
  begin(camera: Camera, y: 'up' | 'down', blend: number, offset = 0): void {
    this.view = this.pen.view = this.views[y];
    this.view.frame(camera, this.width, this.height, blend);
    const shift = offset * camera.settings.width;
    this.view.x -= shift;
    this.view.visible.minX -= shift;
    this.view.visible.maxX -= shift;
    for (const name of LAYERS) this.layers[name].count = 0;
    this.cutouts.back.length = this.cutouts.front.length = 0;
    this.floor.sources = this.floor.dimming = 0;
    this.floor.drift.fill(0);
    this.pen.hairline = Math.max(0.6, Math.min(this.width, this.height) / 700) * this.palette.outline;
  }

  get quadCount(): number {
    return LAYERS.reduce((total, name) => total + this.layers[name].count, 0);
  }
}

/** Puts scenes on a canvas. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** For the last frame. */
  readonly drawCalls: number;
  /** The size of each buffer that it draws into, in words. */
  readonly buffers: string;
  paint(scene: Scene): void;
}
