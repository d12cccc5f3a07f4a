import { COLUMNS, HALO, LINE, type Mark, SOLID } from './atlas.ts';
import { cssOf } from './palette.ts';
import { NATURAL_FILL, OUTLINE_STEPS_PER_PIXEL, QUAD_WORDS, type Quads, SIZE_STEPS_PER_PIXEL } from './quads.ts';
import { type Cutout, LAYERS, type Painter, type Scene } from './scene.ts';
import { pathOf } from './shape-path.ts';

/** Paints the same scenes with no shader at all: a flat grid, no glow, and every shape as its own path. */
export class PlainPainter implements Painter {
  readonly canvas = document.createElement('canvas');
  drawCalls = 0;
  private readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  private readonly paths = new Map<Mark, { path: Path2D; fill: number }[]>();

  get buffers(): string {
    return `${this.canvas.width}×${this.canvas.height}, plain`;
  }

  paint(scene: Scene): void {
    const { screenWidth: width, screenHeight: height } = scene.view;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.drawCalls = scene.quadCount;
    this.paintFloor(scene);
    this.paintCutouts(scene, scene.cutouts.back);
    for (const name of LAYERS) {
      if (name === 'overlay') this.paintCutouts(scene, scene.cutouts.front);
      const quads = scene.layers[name];
      for (let i = 0; i < quads.count; i++) this.paintQuad(scene, quads, i * QUAD_WORDS);
    }
  }

  private paintFloor({ view, floor }: Scene): void {
    const { context } = this;
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = cssOf(floor.ground);
    context.fillRect(0, 0, view.screenWidth, view.screenHeight);
    context.globalAlpha = 0.35;
    context.fillStyle = cssOf(floor.line);
    const gap = floor.spacing * view.scale;
    for (let x = view.toScreenX(0) % gap; x < view.screenWidth; x += gap) context.fillRect(x, 0, 1, view.screenHeight);
    for (let y = view.toScreenY(0) % gap; y < view.screenHeight; y += gap) context.fillRect(0, y, view.screenWidth, 1);
  }

  private paintCutouts({ view }: Scene, cutouts: readonly Cutout[]): void {
    const { context } = this;
    context.imageSmoothingEnabled = false;
    for (const { image, frame, transform, alpha } of cutouts) {
      context.setTransform(view.scale, 0, 0, view.scale * view.ySign, view.toScreenX(0), view.toScreenY(0));
      context.transform(...transform);
      context.globalAlpha = alpha;
      context.drawImage(image, frame.x, frame.y, frame.width, frame.height, 0, 0, frame.width, frame.height);
    }
  }

  private paintQuad({ atlas }: Scene, { floats, words }: Quads, at: number): void {
    const { context } = this;
    const finish = words[at + 2];
    const mark = atlas.marks[((finish >> 9) & 0x7f) * COLUMNS + ((finish & 0xff) >> 1)];
    // Halos and fades are only light.
    if (mark === HALO || (mark === SOLID && words[at + 14] !== words[at + 9])) return;
    const [ax, ay, bx, by, cx, cy, dx, dy] = [0, 1, 5, 6, 10, 11, 15, 16].map((word) => floats[at + word]);
    const alpha = (words[at + 9] >>> 24) / 255;
    const outline = (2 * (words[at + 3] >>> 16)) / OUTLINE_STEPS_PER_PIXEL;
    context.resetTransform();
    context.globalAlpha = alpha;
    context.fillStyle = context.strokeStyle = cssOf(words[at + 9] & 0xffffff);
    context.lineWidth = outline;
    if (mark === SOLID) context.fill(new Path2D(`M${ax} ${ay}L${bx} ${by} ${cx} ${cy} ${dx} ${dy}`));
    else if (mark === LINE)
      context.stroke(new Path2D(`M${(ax + dx) / 2} ${(ay + dy) / 2}L${(bx + cx) / 2} ${(by + cy) / 2}`));
    else {
      const span = 2 * mark.extent;
      context.setTransform(
        (bx - ax) / span,
        (by - ay) / span,
        (dx - ax) / span,
        (dy - ay) / span,
        (ax + cx) / 2,
        (ay + cy) / 2,
      );
      context.lineWidth = (outline * mark.extent * SIZE_STEPS_PER_PIXEL) / (words[at + 3] & 0xffff);
      for (const { path, fill } of this.pathsOf(mark)) {
        context.globalAlpha = alpha * Math.min(1, (fill * ((finish >> 16) & 0xff)) / NATURAL_FILL);
        if (fill > 0) context.fill(path);
        context.globalAlpha = alpha;
        if (outline > 0) context.stroke(path);
      }
    }
  }

  private pathsOf(mark: Mark): { path: Path2D; fill: number }[] {
    const paths =
      this.paths.get(mark) ??
      mark.strokes.map((stroke) => ({ path: new Path2D(pathOf(stroke)), fill: 'fill' in stroke ? stroke.fill : 0 }));
    this.paths.set(mark, paths);
    return paths;
  }
}
