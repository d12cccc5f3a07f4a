import { Container, ImageSource, Matrix, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Viewport } from '../../../engine/space/viewport.ts';
import type { Cutout } from '../scene.ts';

interface Sheet {
  source: ImageSource;
  frames: Map<string, Texture>;
}

/** Shows a frame's cutouts with a pool of sprites, which Pixi batches. */
export class CutoutSprites extends Container<Sprite> {
  private readonly sheets = new WeakMap<ImageBitmap, Sheet>();
  private readonly matrix = new Matrix();

  show(cutouts: readonly Cutout[], view: Viewport): void {
    while (this.children.length < cutouts.length) this.addChild(new Sprite());
    for (const sprite of this.children.slice(cutouts.length)) sprite.destroy();
    this.position.set(Math.round(view.toScreenX(0)), Math.round(view.toScreenY(0)));
    this.scale.set(view.scale, view.scale * view.ySign);
    cutouts.forEach((cutout, index) => {
      const sprite = this.children[index];
      sprite.texture = this.textureOf(cutout);
      sprite.alpha = cutout.alpha;
      sprite.setFromMatrix(this.matrix.set(...cutout.transform));
    });
  }

  private textureOf({ image, frame: { x, y, width, height } }: Cutout): Texture {
    const sheet = this.sheets.get(image) ?? {
      source: new ImageSource({ resource: image, scaleMode: 'nearest', autoGarbageCollect: true }),
      frames: new Map(),
    };
    this.sheets.set(image, sheet);
    const key = `${x} ${y} ${width} ${height}`;
    const texture =
      sheet.frames.get(key) ?? new Texture({ source: sheet.source, frame: new Rectangle(x, y, width, height) });
    sheet.frames.set(key, texture);
    return texture;
  }
}
