import { Camera } from '../../engine/space/camera.ts';
import { PlainPainter } from './plain-painter.ts';
import { Governor, QUALITIES, type Quality } from './quality.ts';
import type { Painter, Scene } from './scene.ts';
import { startRenderer, WebGlPainter } from './webgl/webgl-painter.ts';

export interface PictureSettings {
  quality: Quality | 'automatic';
  reduced: boolean;
  shake: number;
  damageNumbers: boolean;
}

export type PictureTrouble = 'noWebGl' | 'shader' | 'contextLost';

const ANY_CAMERA = new Camera({
  width: 1,
  height: 1,
  deadZoneWidth: 0,
  deadZoneHeight: 0,
  smoothingSeconds: 0,
  margin: 0,
});

async function bestPainter(scene: Scene, report: (trouble: PictureTrouble) => void): Promise<Painter> {
  let trouble: PictureTrouble = 'noWebGl';
  try {
    const renderer = await startRenderer();
    trouble = 'shader';
    const painter = new WebGlPainter(renderer, scene);
    scene.begin(ANY_CAMERA, 'up', 1);
    painter.paint(scene);
    if (painter.isSound) return painter;
  } catch (error) {
    console.warn(error);
  }
  report(trouble);
  return new PlainPainter();
}

/** The canvas that fills the window, at the best quality that the machine keeps up with. */
export class Display {
  readonly scene: Scene;
  readonly painter: Painter;
  governor = new Governor();
  quality: Quality = 'high';
  isLost = false;

  static async open(scene: Scene, report: (trouble: PictureTrouble) => void): Promise<Display> {
    const display = new Display(scene, await bestPainter(scene, report));
    const { canvas } = display.painter;
    canvas.addEventListener('webglcontextlost', () => {
      display.isLost = true;
      report('contextLost');
    });
    canvas.addEventListener('webglcontextrestored', () => {
      display.isLost = false;
    });
    return display;
  }

  private constructor(scene: Scene, painter: Painter) {
    this.scene = scene;
    this.painter = painter;
  }

  /** Follows the settings, the window's size and its pixel ratio, any of which may change between two frames. */
  prepare({ quality, reduced, shake, damageNumbers }: PictureSettings): void {
    const { scene } = this;
    this.quality = quality === 'automatic' ? this.governor.quality : quality;
    const { particles, glow, mostPixelRatio } = QUALITIES[this.quality];
    const ratio = Math.min(devicePixelRatio, mostPixelRatio);
    scene.width = Math.max(1, Math.round(innerWidth * ratio));
    scene.height = Math.max(1, Math.round(innerHeight * ratio));
    scene.effects = {
      glow,
      bending: !reduced,
      particles: reduced ? 0.15 : particles,
      calm: reduced,
      shake: reduced ? 0 : shake,
      damageNumbers,
    };
  }

  paint(): void {
    if (!this.isLost) this.painter.paint(this.scene);
  }
}
