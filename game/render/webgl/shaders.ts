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
    uniform vec3 uMist;
    uniform sampler2D uBloom;
    uniform float uBlooming;
    varying vec4 vPlaces;
    varying vec3 vGround;
    varying vec3 vLine;
    // Waves that bend each other, from 0 to 1.
    float cloud(vec2 at) {
      at += 0.9 * sin(at.yx * 1.3 + vec2(0.0, 2.0));
      at += 0.4 * sin(at.yx * 2.9 + vec2(4.0, 1.0));
      at += 0.17 * sin(at.yx * 5.3);
      return 0.5 + 0.25 * (sin(at.x) + sin(at.y * 1.2 + at.x * 0.4));
    }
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
      vec2 sky = (world - (uFrame.xy + 0.5 * uFrame.zw) * 0.6) / uSpacing * 0.21;
      float haze = cloud(sky);
      float mist = cloud(sky.yx * 0.7 + 9.0);
      // The root lets one small light show, and the cap keeps a crowd from washing out the floor.
      vec3 bloom = texture2D(uBloom, aPosition).rgb * uBlooming;
      bloom *= inversesqrt(max(max(bloom.r, bloom.g), bloom.b) + 0.02);
      bloom = min(bloom, 0.5);
      light = min(light, 1.6);
      vGround = uGround + (uHaze * (0.1 + 0.7 * haze * haze) + uMist * 0.6 * mist * mist * mist + uLine * light * 0.05) * shade;
      vGround += bloom * 0.11;
      vLine = uLine * shade * (0.45 + 0.2 * haze + 0.8 * light) + bloom * 0.7 * inside;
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
      // The glow levels off, so that outlines still stand out where many overlap.
      vec4 glow = texture2D(uGlow, vPlaces.zw);
      gl_FragColor = vec4(vGround + vLine * (lines.x + lines.y) * 0.5 + glow.rgb * (uLook.z / (1.0 + 3.8 * glow.a)), 1.0);
    }`,
};
