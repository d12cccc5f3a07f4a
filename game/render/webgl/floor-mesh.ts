import { Mesh, PlaneGeometry, Shader, UniformGroup } from 'pixi.js';
import { type Floor, MOST_SOURCES } from '../floor.ts';
import { BLACK, mixColours } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Scene } from '../scene.ts';
import type { Glow } from './glow.ts';
import { FLOOR } from './shaders.ts';

const GLOW_STRENGTH = 2.4;

function setColour(target: Float32Array, colour: Colour): void {
  for (let channel = 0; channel < 3; channel++) target[channel] = ((colour >> (8 * channel)) & 0xff) / 255;
}

/** The one pass that covers the canvas: the ground, the bent grid, and the glow added back. */
export class FloorMesh {
  readonly mesh: Mesh<PlaneGeometry, Shader>;
  private readonly group;

  constructor(floor: Floor, glow: Glow) {
    this.group = new UniformGroup({
      uFrame: { type: 'vec4<f32>', value: new Float32Array(4) },
      uBounds: { type: 'vec4<f32>', value: floor.bounds },
      uDrift: { type: 'vec2<f32>', value: floor.drift },
      uSpacing: { type: 'f32', value: 1 },
      uSources: { type: 'f32', value: 0 },
      uPlaces: { type: 'vec4<f32>', value: floor.places, size: MOST_SOURCES },
      uForces: { type: 'vec3<f32>', value: floor.forces, size: MOST_SOURCES },
      uGround: { type: 'vec3<f32>', value: new Float32Array(3) },
      uLine: { type: 'vec3<f32>', value: new Float32Array(3) },
      uHaze: { type: 'vec3<f32>', value: new Float32Array(3) },
      uMist: { type: 'vec3<f32>', value: new Float32Array(3) },
      uBlooming: { type: 'f32', value: 0 },
      uLook: { type: 'vec3<f32>', value: new Float32Array(3) },
    });
    this.mesh = new Mesh({
      geometry: new PlaneGeometry({ width: 1, height: 1, verticesX: 65, verticesY: 41 }),
      shader: Shader.from({
        gl: { ...FLOOR, preferredFragmentPrecision: 'highp' },
        resources: { uGlow: glow.texture.source, uBloom: glow.bloom.source, floor: this.group },
      }),
    });
    this.mesh.blendMode = 'none';
  }

  update({ floor, view, pen, effects }: Scene): void {
    const { uniforms } = this.group;
    uniforms.uFrame[0] = view.toWorldX(0);
    uniforms.uFrame[1] = view.toWorldY(view.screenHeight);
    uniforms.uFrame[2] = view.screenWidth / view.scale;
    uniforms.uFrame[3] = (-view.screenHeight / view.scale) * view.ySign;
    uniforms.uSpacing = floor.spacing;
    uniforms.uSources = effects.bending ? floor.sources : 0;
    uniforms.uLook[0] = floor.spacing * 4 * view.scale;
    uniforms.uLook[1] = 0.55 + pen.hairline * 0.55;
    uniforms.uLook[2] = effects.glow ? GLOW_STRENGTH : 0;
    uniforms.uBlooming = Number(effects.glow);
    setColour(uniforms.uGround, floor.ground);
    setColour(uniforms.uLine, mixColours(floor.line, BLACK, floor.dimming));
    setColour(uniforms.uHaze, floor.haze);
    setColour(uniforms.uMist, floor.mist);
  }
}
