import { Buffer, BufferUsage, Geometry, Mesh, type Shader } from 'pixi.js';
import { QUAD_WORDS, type Quads, VERTEX_WORDS } from '../quads.ts';

const CORNERS = [0, 1, 2, 0, 2, 3];

function geometryOf({ floats }: Quads): Geometry {
  const buffer = new Buffer({ data: floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const stride = VERTEX_WORDS * 4;
  const indices = new Uint32Array((floats.length / QUAD_WORDS) * 6);
  for (let i = 0; i < indices.length; i++) indices[i] = Math.floor(i / 6) * 4 + CORNERS[i % 6];
  return new Geometry({
    attributes: {
      aPosition: { buffer, format: 'float32x2', stride, offset: 0 },
      aFinish: { buffer, format: 'unorm8x4', stride, offset: 8 },
      aSizes: { buffer, format: 'unorm16x2', stride, offset: 12 },
      aColour: { buffer, format: 'unorm8x4', stride, offset: 16 },
    },
    indexBuffer: indices,
  });
}

/** A layer as one mesh of plain quads. Instancing would send less, but is many times slower without a GPU. */
export class QuadMesh extends Mesh<Geometry, Shader> {
  private readonly quads: Quads;

  constructor(quads: Quads, shader: Shader) {
    super({ geometry: geometryOf(quads), shader });
    this.quads = quads;
  }

  upload(): void {
    const { quads, geometry } = this;
    if (geometry.getBuffer('aPosition').data !== quads.floats) {
      this.geometry = geometryOf(quads);
      geometry.destroy(true);
    }
    // Pixi takes a count of 0 to mean all, so an empty layer draws one quad with no area.
    if (quads.count === 0) quads.floats.fill(0, 0, QUAD_WORDS);
    const count = Math.max(1, quads.count);
    this.geometry.indexCount = count * 6;
    this.geometry.getBuffer('aPosition').update(count * QUAD_WORDS * 4);
  }
}
