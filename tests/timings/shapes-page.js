// Runs in a page. It draws one scene of moving, turning shapes in two ways: with the game's painter, and as Pixi Sprites.
import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { RandomStream } from '../../engine/core/random.ts';
import { Camera } from '../../engine/space/camera.ts';
import { loadAllContent } from '../../game/app/content.ts';
import { Atlas } from '../../game/render/atlas.ts';
import { compilePalette, cssOf } from '../../game/render/palette.ts';
import { Scene } from '../../game/render/scene.ts';
import { pathOf } from '../../game/render/shape-path.ts';
import { startRenderer, WebGlPainter } from '../../game/render/webgl/webgl-painter.ts';

const [WIDTH, HEIGHT] = [1280, 720];
/** In pixels. */
const RADIUS = 6;
const ROLES = ['fodder', 'striker', 'shooter', 'guard', 'trickster'];

const content = loadAllContent();
const shapes = [...content.shapes.values()].filter(({ id }) => id.startsWith('shape:enemy/')).slice(0, 8);
const atlas = new Atlas(shapes);
const marks = shapes.map(({ id }) => atlas.mark(id));
const palette = compilePalette(content.client.get('palette:standard', 'palette'));

function makeBodies(count) {
  const random = new RandomStream(1, 'shapes');
  return Array.from({ length: count }, (_, index) => {
    const angle = random.between(0, 2 * Math.PI);
    return {
      kind: index % marks.length,
      colour: palette[ROLES[index % ROLES.length]],
      x: random.between(0, WIDTH),
      y: random.between(0, HEIGHT),
      alongX: Math.cos(angle),
      alongY: Math.sin(angle),
      angle,
    };
  });
}

/** Not timed: it stands for the simulation. */
function move(bodies) {
  for (const body of bodies) {
    body.angle += 0.01;
    body.alongX = Math.cos(body.angle);
    body.alongY = Math.sin(body.angle);
    body.x = (body.x + body.alongX + WIDTH) % WIDTH;
    body.y = (body.y + body.alongY + HEIGHT) % HEIGHT;
  }
}

async function withPainter(bodies, glow) {
  const scene = Object.assign(new Scene(atlas, palette), { width: WIDTH, height: HEIGHT });
  const still = { deadZoneWidth: 0, deadZoneHeight: 0, smoothingSeconds: 0, margin: 0 };
  const camera = new Camera({ width: WIDTH, height: HEIGHT, ...still });
  const renderer = await startRenderer();
  const painter = new WebGlPainter(renderer, scene);
  scene.effects.glow = glow;
  Object.assign(scene.floor, palette.floors[0], { spacing: 40 });
  function draw() {
    scene.begin(camera, 'down', 1);
    const pen = scene.pen.on(scene.layers.crowd);
    for (const { kind, colour, x, y, alongX, alongY } of bodies)
      pen.ink(colour).shape(marks[kind], x - WIDTH / 2, y - HEIGHT / 2, RADIUS, alongX, alongY);
    painter.paint(scene);
  }
  return { renderer, draw };
}

/** Each texture is as large as the painter's quad for that shape. */
function textureOf({ extent, strokes }) {
  const side = Math.round(2 * RADIUS * extent);
  const context = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  context.setTransform(RADIUS, 0, 0, RADIUS, side / 2, side / 2);
  Object.assign(context, { strokeStyle: '#fff', lineWidth: 1.9 / RADIUS });
  for (const stroke of strokes) {
    context.fillStyle = `rgb(255 255 255 / ${stroke.fill ?? 0})`;
    context.fill(new Path2D(pathOf(stroke)));
    context.stroke(new Path2D(pathOf(stroke)));
  }
  return Texture.from(context.canvas);
}

async function withSprites(bodies) {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, antialias: false, skipExtensionImports: true });
  const textures = marks.map(textureOf);
  const sprites = bodies.map(
    ({ kind, colour }) => new Sprite({ texture: textures[kind], tint: cssOf(colour), anchor: 0.5 }),
  );
  const stage = new Container({ children: sprites });
  function draw() {
    for (let i = 0; i < bodies.length; i++) {
      sprites[i].position.set(bodies[i].x, bodies[i].y);
      sprites[i].rotation = bodies[i].angle;
    }
    renderer.render(stage);
  }
  return { renderer, draw };
}

const WAYS = {
  'Pixi Sprites on a blank ground': withSprites,
  'the painter, on its floor grid': (bodies) => withPainter(bodies, false),
  'the painter, with glow too': (bodies) => withPainter(bodies, true),
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The ways take turns frame by frame, so that a busy machine slows them alike. */
globalThis.timeShapes = async (count, frames) => {
  const bodies = makeBodies(count);
  const ways = [];
  for (const [name, make] of Object.entries(WAYS)) ways.push({ name, ...(await make(bodies)), script: [], whole: [] });
  for (const way of ways) {
    const { gl } = way.renderer;
    const drawElements = gl.drawElements.bind(gl);
    gl.drawElements = (...range) => drawElements(...range) ?? way.drawCalls++;
  }
  for (let frame = -Math.ceil(frames / 2); frame < frames; frame++) {
    move(bodies);
    for (const way of ways) {
      const { gl } = way.renderer;
      way.drawCalls = 0;
      const startMs = performance.now();
      way.draw();
      const scriptMs = performance.now() - startMs;
      // Reading a pixel waits until the frame has been drawn.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (frame < 0) continue;
      way.script.push(scriptMs);
      way.whole.push(performance.now() - startMs);
    }
  }
  return ways.map(({ name, script, whole, drawCalls }) => ({
    name,
    scriptMs: script.reduce((sum, ms) => sum + ms) / script.length,
    wholeMs: median(whole),
    drawCalls,
  }));
};
