import { type Container, Mesh, PlaneGeometry, RenderTexture, Shader, type WebGLRenderer } from 'pixi.js';
import type { Viewport } from '../../../engine/space/viewport.ts';
import { BLUR } from './shaders.ts';

/** The most pixels in the glow's buffer, whatever the size of the canvas. */
const MOST_PIXELS = 320 * 180;

/** Draws what shines into a small buffer and blurs it there. */
export class Glow {
  readonly texture = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly halfway = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly texelAcross = new Float32Array(2);
  private readonly texelDown = new Float32Array(2);
  private readonly across = blurOf(this.texture, this.texelAcross);
  private readonly down = blurOf(this.halfway, this.texelDown);

  /** Sizes the buffers for a canvas, and returns their resolution against it. */
  fit({ screenWidth: width, screenHeight: height }: Viewport): number {
    const resolution = Math.min(0.5, Math.sqrt(MOST_PIXELS / (width * height)));
    for (const buffer of [this.texture, this.halfway])
      buffer.resize(Math.ceil(width * resolution), Math.ceil(height * resolution));
    return resolution;
  }

  gather(renderer: WebGLRenderer, shining: Container): void {
    this.texelAcross[0] = 1 / this.texture.width;
    this.texelDown[1] = 1 / this.texture.height;
    renderer.render({ container: shining, target: this.texture, clear: true });
    renderer.render({ container: this.across, target: this.halfway, clear: true });
    renderer.render({ container: this.down, target: this.texture, clear: true });
  }
}

function blurOf({ source }: RenderTexture, texel: Float32Array): Mesh<PlaneGeometry, Shader> {
  const blur = { uTexel: { type: 'vec2<f32>', value: texel } };
  return new Mesh({
    geometry: new PlaneGeometry({ width: 1, height: 1, verticesX: 2, verticesY: 2 }),
    shader: Shader.from({ gl: BLUR, resources: { uSource: source, blur } }),
  });
}
