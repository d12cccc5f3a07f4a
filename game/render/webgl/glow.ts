import { type Container, Mesh, PlaneGeometry, RenderTexture, Shader, type WebGLRenderer } from 'pixi.js';
import type { Viewport } from '../../../engine/space/viewport.ts';
import { BLUR } from './shaders.ts';

/** The most pixels in the glow's buffer, whatever the size of the canvas. */
const MOST_PIXELS = 320 * 180;
/** How many times smaller the bloom's buffer is again, each way. */
const BLOOM_SHRINK = 5;

const emptyBuffer = (): RenderTexture => RenderTexture.create({ width: 1, height: 1, dynamic: true });

/** Blurs one buffer into another, across and then down. */
class Blur {
  private readonly halfway = emptyBuffer();
  private readonly target: RenderTexture;
  private readonly texelAcross = new Float32Array(2);
  private readonly texelDown = new Float32Array(2);
  private readonly across: Container;
  private readonly down = passOf(this.halfway, this.texelDown);

  constructor(source: RenderTexture, target: RenderTexture) {
    this.target = target;
    this.across = passOf(source, this.texelAcross);
  }

  resize(width: number, height: number): void {
    for (const buffer of [this.target, this.halfway]) buffer.resize(Math.ceil(width), Math.ceil(height));
    this.texelAcross[0] = 1 / this.target.width;
    this.texelDown[1] = 1 / this.target.height;
  }

  run(renderer: WebGLRenderer): void {
    renderer.render({ container: this.across, target: this.halfway, clear: true });
    renderer.render({ container: this.down, target: this.target, clear: true });
  }
}

/** Draws what shines into a small buffer and blurs it there. The bloom is the same light, spread much further. */
export class Glow {
  readonly texture = emptyBuffer();
  readonly bloom = emptyBuffer();
  private readonly near = new Blur(this.texture, this.texture);
  private readonly far = new Blur(this.texture, this.bloom);

  /** Sizes the buffers for a canvas, and returns the glow's resolution against it. */
  fit({ screenWidth: width, screenHeight: height }: Viewport): number {
    const resolution = Math.min(0.5, Math.sqrt(MOST_PIXELS / (width * height)));
    this.near.resize(width * resolution, height * resolution);
    this.far.resize((width * resolution) / BLOOM_SHRINK, (height * resolution) / BLOOM_SHRINK);
    return resolution;
  }

  gather(renderer: WebGLRenderer, shining: Container): void {
    renderer.render({ container: shining, target: this.texture, clear: true });
    this.near.run(renderer);
    this.far.run(renderer);
  }
}

function passOf({ source }: RenderTexture, texel: Float32Array): Container {
  const blur = { uTexel: { type: 'vec2<f32>', value: texel } };
  return new Mesh({
    geometry: new PlaneGeometry({ width: 1, height: 1, verticesX: 2, verticesY: 2 }),
    shader: Shader.from({ gl: BLUR, resources: { uSource: source, blur } }),
  });
}
