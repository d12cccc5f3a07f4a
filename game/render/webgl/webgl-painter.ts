import { BufferImageSource, Container, Shader, UniformGroup, WebGLRenderer } from 'pixi.js';
import { type Atlas, CELL, COLUMNS } from '../atlas.ts';
import { LAYERS, type Painter, type Scene } from '../scene.ts';
import { CutoutSprites } from './cutout-sprites.ts';
import { FloorMesh } from './floor-mesh.ts';
import { Glow } from './glow.ts';
import { QuadMesh } from './quad-mesh.ts';
import { SHAPES } from './shaders.ts';

function textureOf(atlas: Atlas): BufferImageSource {
  return new BufferImageSource({
    resource: new Uint8Array(atlas.bake().buffer),
    width: COLUMNS * CELL,
    height: atlas.rows * CELL,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
}

export async function startRenderer(): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  await renderer.init({
    width: 1,
    height: 1,
    antialias: false,
    skipExtensionImports: true,
    powerPreference: 'high-performance',
  });
  return renderer;
}

/** Paints with Pixi: the glow, the floor, then one mesh for each layer. */
export class WebGlPainter implements Painter {
  readonly canvas: HTMLCanvasElement;
  drawCalls = 0;
  private readonly renderer: WebGLRenderer;
  private readonly glow = new Glow();
  private readonly floor: FloorMesh;
  private readonly meshes: QuadMesh[];
  private readonly back = new CutoutSprites();
  private readonly front = new CutoutSprites();
  private readonly stage = new Container();
  private readonly shapes = new UniformGroup({
    uCanvas: { type: 'vec2<f32>', value: new Float32Array(2) },
    uHalfCells: { type: 'vec2<f32>', value: new Float32Array(2) },
    uDensity: { type: 'f32', value: 1 },
    uGlowing: { type: 'f32', value: 0 },
  });

  constructor(renderer: WebGLRenderer, scene: Scene) {
    this.renderer = renderer;
    this.canvas = renderer.canvas as HTMLCanvasElement;
    this.shapes.uniforms.uHalfCells.set([COLUMNS * 2, scene.atlas.rows * 2]);
    const shader = Shader.from({
      gl: { ...SHAPES, preferredFragmentPrecision: 'highp' },
      resources: { uAtlas: textureOf(scene.atlas), shapes: this.shapes },
    });
    this.floor = new FloorMesh(scene.floor, this.glow);
    this.meshes = LAYERS.map((name) => new QuadMesh(scene.layers[name], shader));
    this.meshes[LAYERS.indexOf('particles')].blendMode = 'add';
    this.stage.addChild(this.floor.mesh, this.back, ...this.meshes.slice(0, -1), this.front, ...this.meshes.slice(-1));
    const draw = renderer.geometry.draw.bind(renderer.geometry);
    renderer.geometry.draw = (...range) => {
      this.drawCalls++;
      return draw(...range);
    };
  }

  get buffers(): string {
    return `${this.canvas.width}×${this.canvas.height}, glow ${this.glow.texture.width}×${this.glow.texture.height}`;
  }

  /** Whether every shader that has been used so far compiled. A broken one makes its draw call fail. */
  get isSound(): boolean {
    const { gl } = this.renderer;
    return gl.getError() === gl.NO_ERROR;
  }

  paint(scene: Scene): void {
    const { renderer, stage, canvas } = this;
    const { view, cutouts } = scene;
    if (canvas.width !== view.screenWidth || canvas.height !== view.screenHeight)
      renderer.resize(view.screenWidth, view.screenHeight);
    this.drawCalls = 0;
    for (const mesh of this.meshes) mesh.upload();
    this.back.show(cutouts.back, view);
    this.front.show(cutouts.front, view);
    this.shapes.uniforms.uCanvas[0] = view.screenWidth;
    this.shapes.uniforms.uCanvas[1] = view.screenHeight;
    if (scene.effects.glow) {
      this.beginPass(this.glow.fit(view), true);
      this.glow.gather(renderer, stage);
    }
    this.beginPass(1, false);
    this.floor.update(scene);
    renderer.render({ container: stage, clear: false });
  }

  private beginPass(resolution: number, glowing: boolean): void {
    this.shapes.uniforms.uDensity = resolution;
    this.shapes.uniforms.uGlowing = Number(glowing);
    this.floor.mesh.visible = this.back.visible = this.front.visible = !glowing;
  }
}
