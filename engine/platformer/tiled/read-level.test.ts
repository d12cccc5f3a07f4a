import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  bytesOf,
  CELLS,
  EXPECTED,
  jsonMap,
  layersWith,
  packed,
  read,
  SPAWN,
  TILESET,
  TILESET_XML,
  xmlMap,
} from '../../../tests/tiled-maps.ts';
import { checkLevel } from '../level/level.ts';
import { pictureOf } from '../level/picture.ts';
import { findMap } from './find-map.ts';
import { readLevel } from './read-level.ts';

const bytes = bytesOf(CELLS);
/** A zstd frame of 32 bytes, in one raw block. */
const zstd = Buffer.concat([Buffer.from('28b52ffd2020010100', 'hex'), bytes]);
const asTile = { gid: 3, x: 16, y: 16, width: 16, height: 16 };
const chunk = (x, y, data) => ({ x, y, width: 3, height: 3, data });
const template = JSON.stringify({ type: 'template', tileset: { firstgid: 5, source: 'set.tsx' }, object: { gid: 7 } });

const FORMS = {
  JSON: [jsonMap()],
  XML: [xmlMap()],
  'XML with an element for each tile': [
    xmlMap({ data: `<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>` }),
  ],
  'XML in base64': [xmlMap({ data: `<data encoding="base64">\n   ${bytes.toString('base64')}\n  </data>` })],
  zlib: [jsonMap({ solids: packed('zlib', deflateSync(bytes)) })],
  gzip: [jsonMap({ solids: packed('gzip', gzipSync(bytes)) })],
  zstd: [jsonMap({ solids: packed('zstd', zstd) })],
  'a byte-order mark and CRLF': [Buffer.from(`\uFEFF${xmlMap().replaceAll('\n', '\r\n')}`)],
  'flipped tiles': [jsonMap({ solids: { data: CELLS.map((cell, i) => cell && cell + (i + 8) * 0x1000_0000) } })],
  'a tileset in another folder, with an accent': [
    xmlMap({ tileset: '<tileset firstgid="1" source="..\\sets\\Fore\u0302t.tsj"/>' }),
    { 'forêt.tsj': JSON.stringify(TILESET) },
  ],
  'a second tileset': [
    jsonMap(
      { solids: { data: [5, 0, 0, 1, 5, 5, 5, 5] } },
      {
        tilesets: [
          { ...TILESET, firstgid: 1, tiles: [] },
          { firstgid: 5, source: 'set.tsx' },
        ],
      },
    ),
    { 'set.tsx': TILESET_XML },
  ],
  'no solid property': [
    jsonMap({ solids: { data: [2, 0, 0, 0, 1, 2, 3, 4] } }, { tilesets: [{ ...TILESET, firstgid: 1, tiles: [] }] }),
  ],
  'a type inherited from the tile': [jsonMap({ objects: [{ ...asTile, type: '', gid: 3 + 0x8000_0000 }] })],
  'a tile anchored at its centre': [
    jsonMap(
      { objects: [{ ...asTile, x: 24, y: 8 }] },
      { tilesets: [{ ...TILESET, firstgid: 1, objectalignment: 'center' }] },
    ),
  ],
  'a turned object': [jsonMap({ objects: [{ ...SPAWN, x: 32, rotation: 90 }] })],
  'a polygon': [
    xmlMap({ object: '<object class="PlayerSpawn" x="24" y="0"><polygon points="0,0 8,16 -8,16"/></object>' }),
  ],
  'a template with its own tileset': [
    jsonMap({ objects: [{ template: 'a.tj', x: 16, y: 16 }] }),
    { 'a.tj': template, 'set.tsx': TILESET_XML },
  ],
  'a template that is overridden': [
    xmlMap({ object: '<object template="a.tx" type="PlayerSpawn" x="16" y="0" width="16"/>' }),
    { 'a.tx': '<template><object type="Coin" width="4" height="16"/></template>' },
  ],
  'names in any case, with spaces': [
    jsonMap({ solids: { name: ' tiles SOLIDS ' }, objects: [{ ...SPAWN, type: 'player spawn ' }] }),
  ],
  'offsets of groups and layers': [
    jsonMap(
      {},
      {
        layers: [
          {
            type: 'group',
            offsetx: 5,
            offsety: -32,
            layers: layersWith({ objects: [{ ...SPAWN, x: 6 }], group: { offsetx: 10 } }),
          },
        ],
      },
    ),
  ],
  'negative chunks': [
    jsonMap(
      {
        solids: { chunks: [chunk(-3, -3, [0, 0, 0, 0, 1, 0, 0, 1, 1]), chunk(0, -3, [0, 0, 0, 0, 2, 0, 1, 1, 0])] },
        objects: [{ ...SPAWN, x: -16, y: -32 }],
      },
      { infinite: true },
    ),
  ],
  'XML chunks': [
    xmlMap({
      infinite: 1,
      data: `<data encoding="csv"><chunk x="0" y="-1" width="4" height="3">0,0,0,0,${CELLS}</chunk></data>`,
    }),
  ],
};

test.each(Object.entries(FORMS))('a map with %s is the same level', (_, [map, siblings]) => {
  const { level, warnings } = read(map, siblings);
  expect(level).toMatchObject(EXPECTED);
  expect(warnings).toEqual(['It has no Goal, so it cannot be finished.']);
  expect(checkLevel(JSON.parse(JSON.stringify(level)))).toEqual(level);
});

test('a reference is followed from the file that holds it', () => {
  const files = {
    'maps/a.tmj': jsonMap({ objects: [{ template: 'parts/a.tj', x: 16, y: 16 }] }),
    'maps/parts/a.tj': template,
    'maps/parts/set.tsx': TILESET_XML,
  };
  expect(readLevel('maps/a.tmj', (path) => files[path]).level).toMatchObject(EXPECTED);
});

test('what is left out is named in a warning', () => {
  const layers = [
    ...layersWith({ objects: [SPAWN, { type: 'Coim' }, { id: 9 }] }),
    { type: 'imagelayer', name: 'Sky', parallaxx: 0 },
    { type: 'objectgroup', name: 'Notes' },
  ];
  expect(read(jsonMap({}, { layers })).warnings).toEqual([
    'The image layer "Sky" is not drawn.',
    expect.stringContaining('"Notes" is left out'),
    'The object type "Coim" is unknown, and is left out. Did you mean "Coin"?',
    'Object 9 has no type, and is left out.',
    'It has no Goal, so it cannot be finished.',
  ]);
});

test('an effect that is not drawn is named with its layer or tileset, in JSON and in XML', () => {
  const [back, solids, ...rest] = layersWith();
  const layers = [
    { ...back, tintcolor: '#80ff0000' },
    { type: 'group', name: 'Décor & more', parallaxy: 0.5, layers: [{ ...solids, tintcolor: '#ffffff' }] },
    ...rest,
  ];
  const tiles = [{ id: 1, animation: [{ tileid: 2, duration: 90 }] }];
  const tilesets = [{ ...TILESET, firstgid: 1, name: 'Rock', transparentcolor: '#ff00ff', tiles }];
  const xml = xmlMap()
    .replace('"TilesBG"', '"TilesBG" tintcolor="#80ff0000"')
    .replace('<group', '<group parallaxy="0.5"')
    .replace('<tileset', '<tileset name="Rock"')
    .replace('<image', '<image trans="ff00ff"')
    .replace('</properties>', '</properties><animation><frame tileid="2" duration="90"/></animation>');
  for (const map of [jsonMap({}, { layers, tilesets }), xml]) {
    expect(read(map).warnings).toEqual([
      'The layer "TilesBG" is drawn without its tint.',
      'The group "Décor & more" is drawn without its parallax.',
      'It has no Goal, so it cannot be finished.',
      'The tileset "Rock" is drawn without its animations.',
      'The tileset "Rock" is drawn with its transparent colour showing.',
    ]);
  }
});

test('a tileset that Tiled saved without finding its image still gives the level', () => {
  const { level, warnings } = read(jsonMap({}, { tilesets: [{ ...TILESET, firstgid: 1, tilecount: 1, columns: 0 }] }));
  expect(level).toMatchObject(EXPECTED);
  expect(warnings).toContain('Layer TilesSolids uses tiles past the end of a tileset.');
});

test('a cell says which part of which image to draw, and how it is flipped', () => {
  const collection = {
    firstgid: 5,
    tilewidth: 9,
    tileheight: 9,
    tiles: [{ id: 3, image: 'a/tree.png', imagewidth: 9, imageheight: 7 }],
  };
  const { level } = read(jsonMap({}, { tilesets: [{ ...TILESET, firstgid: 1, margin: 1, spacing: 2 }, collection] }));
  expect(pictureOf(level, 4 + 0xa000_0000)).toMatchObject({
    image: 'rock.png',
    x: 19,
    y: 19,
    flipX: true,
    flipY: false,
    flipDiagonal: true,
  });
  expect(pictureOf(level, 8)).toMatchObject({ image: 'tree.png', x: 0, y: 0, width: 9, height: 7 });
  expect(pictureOf(level, 0)).toBeUndefined();
});

test('the map is found among dropped files', () => {
  expect(findMap({ 'a.json': JSON.stringify(TILESET), 'b.json': jsonMap(), 'c.png': '' })).toBe('b.json');
  expect(findMap({ 'a.tsx': '', 'B.TMX': '' })).toBe('B.TMX');
  expect(findMap({ 'a.tsx': '' })).toBeUndefined();
  expect(findMap({ 'run.replay.json': JSON.stringify({ setup: { custom: read(jsonMap()).level } }) })).toBeUndefined();
});
