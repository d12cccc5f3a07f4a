/** Counts what a page draws by watching the browser's own drawing calls, so that it works with any renderer. */
export interface DrawMeter {
  drawCalls: number;
  /** Triangles, lines or points in WebGL, and one for each call on a 2D canvas. */
  primitives: number;
  /** If false, calls are counted and not made, which leaves the page's JavaScript to be timed alone. */
  rasterise: boolean;
  /** Waits until the pixels of everything counted so far exist. */
  finish(): void;
}

type Context = WebGLRenderingContext | WebGL2RenderingContext | CanvasRenderingContext2D;

/** For each WebGL call, where its arguments hold the number of vertices and of instances. */
const WEBGL_CALLS: Record<string, [vertices: number, instances?: number]> = {
  drawArrays: [2],
  drawElements: [1],
  drawRangeElements: [3],
  drawArraysInstanced: [2, 3],
  drawElementsInstanced: [1, 4],
};
const CANVAS_CALLS = [
  'fill',
  'stroke',
  'fillRect',
  'strokeRect',
  'fillText',
  'strokeText',
  'drawImage',
  'putImageData',
];

/** Indexed by WebGL's mode: points, lines, line loop, line strip, triangles, triangle strip, triangle fan. */
const primitivesOf = (mode: number, n: number): number => Math.max(0, [n, n / 2, n, n - 1, n / 3, n - 2, n - 2][mode]);

export function meterDrawing(): DrawMeter {
  const contexts = new Set<Context>();
  const meter: DrawMeter = {
    drawCalls: 0,
    primitives: 0,
    rasterise: true,
    finish(): void {
      // `gl.finish()` does not wait in Chromium. Reading a pixel back does.
      for (const context of contexts) {
        if ('getImageData' in context) context.getImageData(0, 0, 1, 1);
        else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
      }
      contexts.clear();
    },
  };

  function watch(prototype: object, name: string, count: (args: number[]) => number): void {
    const draw = Reflect.get(prototype, name);
    if (!draw) return;
    Reflect.set(prototype, name, function (this: Context, ...args: number[]): unknown {
      contexts.add(this);
      meter.drawCalls++;
      meter.primitives += count(args);
      return meter.rasterise ? draw.apply(this, args) : undefined;
    });
  }

  for (const name of CANVAS_CALLS) watch(CanvasRenderingContext2D.prototype, name, () => 1);
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, [vertices, instances]] of Object.entries(WEBGL_CALLS)) {
      watch(prototype, name, (args) => primitivesOf(args[0], args[vertices]) * (instances ? args[instances] : 1));
    }
  }
  return meter;
}
