import { CELL, FAR, NEAR } from '../atlas.ts';
import { MOST_SOURCES } from '../floor.ts';
import { NATURAL_FILL, OUTLINE_STEPS_PER_PIXEL, SIZE_STEPS_PER_PIXEL } from '../quads.ts';

// Every buffer is drawn the same way up, so that one can be read at the place where another is written.

export const SHAPES = {
  vertex: `
    attribute vec2 aPosition;
    attribute vec4 aFinish;
    attribute vec2 aSizes;
    attribute vec4 aColour;
    uniform vec2 uCanvas;
    uniform vec2 uHalfCells;
    // 1 on the canvas, and less in the glow's small buffer.
    uniform float uDensity;
    uniform float uGlowing;
    varying vec2 vPlace;
    varying vec3 vStyle;
    varying vec4 vColour;
    varying vec4 vHeat;
    void main() {
      gl_Position = vec4(aPosition / uCanvas * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
      vPlace = aFinish.xy * 255.0 / uHalfCells;
      vec2 pixels = aSizes * 65535.0 / vec2(${SIZE_STEPS_PER_PIXEL}, ${OUTLINE_STEPS_PER_PIXEL}) * uDensity;
      float edge = pixels.y > 0.0 ? max(pixels.y, 0.35) + 0.5 : 0.0;
      vStyle = vec3(pixels.x / ${CELL / 2}.0, edge, aFinish.z * 255.0 / ${NATURAL_FILL}.0);
      vColour = vec4(aColour.rgb, 1.0) * aColour.a * mix(1.0, aFinish.w, uGlowing);
      // The middle of a glowing line runs towards white, as a neon tube does.
      vHeat = vec4(vColour.a - vColour.rgb, 0.0) * 0.55 * aFinish.w * aFinish.w * aColour.a * (1.0 - uGlowing) * step(pixels.y, 4.0);
    }`,
  fragment: `
    uniform sampler2D uAtlas;
    varying vec2 vPlace;
    varying vec3 vStyle;
    varying vec4 vColour;
    varying vec4 vHeat;
    void main() {
      vec4 texel = texture2D(uAtlas, vPlace);
      float away = max(length(texel.xy - 0.5) * ${2 * NEAR}.0, texel.z * ${FAR}.0 - 0.5);
      float line = vStyle.y - away * vStyle.x;
      gl_FragColor = (vColour + vHeat * clamp(line - 0.8, 0.0, 1.0)) * min(1.0, max(line, texel.w * vStyle.z));
    }`,
};

export const BLUR = {
  vertex: `
    attribute vec2 aPosition;
    varying vec2 vPlace;
    void main() {
      gl_Position = vec4(aPosition * 2.0 - 1.0, 0.0, 1.0);
      vPlace = aPosition;
    }`,
  // A Gaussian of 13 texels, read in pairs by the linear filter.
  fragment: `
    uniform sampler2D uSource;
    uniform vec2 uTexel;
    varying vec2 vPlace;
    vec4 both(float texels) {
      return texture2D(uSource, vPlace + uTexel * texels) + texture2D(uSource, vPlace - uTexel * texels);
    }
    void main() {
      gl_FragColor = texture2D(uSource, vPlace) * 0.19 + both(1.43) * 0.24 + both(3.35) * 0.115 + both(5.3) * 0.05;
    }`,
};

/** The bending and the lighting happen at the vertices of a coarse mesh, which leaves little to do for each pixel. */
export const FLOOR = {
  vertex: `
    attribute vec2 aPosition;
    // The world's place at the bottom left, and its extent across the canvas.
    uniform vec4 uFrame;
    uniform vec4 uBounds;
    uniform vec2 uDrift;
    uniform float uSpacing;
    uniform float uSources;
    uniform vec4 uPlaces[${MOST_SOURCES}];
    uniform vec3 uForces[${MOST_SOURCES}];
    uniform vec3 uGround;
    uniform vec3 uLine;
    uniform vec3 uHaze;
    varying vec4 vPlaces;
    varying vec3 vGround;
    varying vec3 vLine;
    void main() {
      gl_Position = vec4(aPosition * 2.0 - 1.0, 0.0, 1.0);
      vec2 world = uFrame.xy + aPosition * uFrame.zw;
      vec2 bent = world - uDrift;
      float light = 0.0;
      for (int i = 0; i < ${MOST_SOURCES}; i++) {
        if (float(i) >= uSources) break;
        vec2 away = world - uPlaces[i].xy;
        float range = length(away) + 0.001;
        float across = (range - uPlaces[i].z) / uPlaces[i].w;
        float weight = exp(-across * across);
        bent += (away * uForces[i].x + vec2(away.y, -away.x) * uForces[i].y) / range * across * weight;
        light += weight * uForces[i].z;
      }
      vec2 beyond = max(uBounds.xy - world, world - uBounds.zw);
      float inside = 1.0 - 0.85 * clamp(max(beyond.x, beyond.y) / uSpacing, 0.0, 1.0);
      vec2 centred = aPosition - 0.5;
      float shade = inside * (1.0 - 1.1 * dot(centred, centred));
      vec2 sky = (world - (uFrame.xy + 0.5 * uFrame.zw) * 0.6) / uSpacing * 0.13;
      float cloud = sin(sky.x + 1.7 * sin(sky.y * 0.8)) * sin(sky.y * 1.2 + 1.3 * sin(sky.x * 0.7 + 2.0));
      light = min(light, 2.2);
      vGround = uGround + (uHaze * (0.45 + 0.45 * cloud) + uLine * light * 0.1) * shade;
      vLine = uLine * shade * (0.68 + light);
      vec2 home = floor(uFrame.xy / uSpacing / 4.0);
      vPlaces = vec4(bent / uSpacing / 4.0 - home, aPosition);
    }`,
  fragment: `
    uniform sampler2D uGlow;
    // Pixels between bright lines, a line's reach in pixels, and the glow's strength.
    uniform vec3 uLook;
    varying vec4 vPlaces;
    varying vec3 vGround;
    varying vec3 vLine;
    void main() {
      vec4 away = abs(fract(vec4(vPlaces.xy, vPlaces.xy * 4.0) + 0.5) - 0.5);
      vec2 lines = clamp(uLook.y - min(away.xz, away.yw) * vec2(1.0, 0.25) * uLook.x, 0.0, 1.0);
      gl_FragColor = vec4(vGround + vLine * (lines.x + lines.y) * 0.5 + texture2D(uGlow, vPlaces.zw).rgb * uLook.z, 1.0);
    }`,
};
