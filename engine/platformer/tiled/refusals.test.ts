import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bytesOf,
  CELLS,
  jsonMap,
  layersWith,
  packed,
  read,
  SPAWN,
  TILESET,
  xmlMap,
} from '../../../tests/tiled-maps.ts';
import { checkLevel } from '../level/level.ts';
import { LevelError } from './files.ts';

const nested = (depth) => (depth === 0 ? layersWith() : [{ type: 'group', layers: nested(depth - 1) }]);
const withZstd = (hex) => jsonMap({ solids: packed('zstd', Buffer.from(`28b52ffd${hex}`, 'hex')) });
const dot = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
const endless = (chunks) => jsonMap({ solids: { chunks } }, { infinite: true });

test.each([
  ['The file is empty', ' \n'],
  ['neither JSON nor XML', '\x89PNG'],
  ['not valid JSON', jsonMap().slice(0, 99)],
  ['not valid XML', xmlMap().slice(0, 299)],
  ['not a Tiled map: it holds a "tileset"', JSON.stringify({ ...TILESET, type: 'tileset' })],
  ['"isometric". Only orthogonal', jsonMap({}, { orientation: 'isometric' })],
  ['no tile layer "TilesSolids"', jsonMap({ solids: { name: 'Ground' } })],
  ['no object layer "Objects"', jsonMap({ group: { name: 'Things' } })],
  ['tile layer "TilesFG", tile layer "Objects".', jsonMap({ group: { type: 'tilelayer' } })],
  ['no PlayerSpawn', jsonMap({ objects: [] })],
  ['no tileset', jsonMap({}, { tilesets: [] })],
  ['the tileset "rock.tsx", which is missing', jsonMap({}, { tilesets: [{ firstgid: 1, source: 'rock.tsx' }] })],
  ['the template "a.tx", which is missing', jsonMap({ objects: [{ template: 'a.tx' }] })],
  ['tile 1, whose tileset is missing', jsonMap({}, { tilesets: [{ ...TILESET, firstgid: 2 }] })],
  ['7 cells where 8 belong', jsonMap({ solids: { data: CELLS.slice(1) } })],
  ['cell 2 is not a tile number', jsonMap({ solids: { data: CELLS.with(1, -1) } })],
  ['limit of 48 MB', new Uint8Array(48_000_001)],
  ['100000 x 2 tiles, past the limit', jsonMap({}, { width: 100_000 })],
  ['2000001 x 1 tiles, past the limit', endless([dot(-1e6), dot(1e6)])],
  ['limit of 16000000 cells', endless([{ ...dot(0), width: 1e5, height: 1e5 }])],
  ['limit of 10000', jsonMap({ objects: new Array(10_001).fill({}) })],
  ['limit of 20000000 pixels', jsonMap({ objects: [{ ...SPAWN, x: 1e300 }] })],
  ['limit of 32 groups', jsonMap({}, { layers: nested(33) })],
  ['limit of 32 groups', `<map>${'<group>'.repeat(1e5)}${'</group>'.repeat(1e5)}</map>`],
  ['unpacks to more than', jsonMap({ solids: packed('zlib', deflateSync(Buffer.alloc(1e7))) })],
  ['unpacks to more than', jsonMap({ solids: packed('gzip', gzipSync(Buffer.alloc(1e7))) })],
  ['unpacks to more than', withZstd(`0058${'02001000'.repeat(999)}03001000`)],
  ['limit of 32 MB', withZstd('00a00300100000')],
  ['limit of 32 MB', withZstd('a00000007003001000')],
])('refusal %#: %s', (cause, map) => {
  expect(() => read(map)).toThrow(/^cave\.tmj: /);
  expect(() => read(map)).toThrow(cause);
});

test('a broken tileset is refused under its own name', () => {
  const map = jsonMap({}, { tilesets: [{ firstgid: 1, source: 'rock.tsx' }] });
  expect(() => read(map, { 'rock.tsx': '<tileset' })).toThrow(/^rock\.tsx: This is not valid XML/);
});

/** Damage may leave a level that can be played, or bring a refusal, but never any other error. */
function loadsOrIsRefused(map) {
  try {
    checkLevel(read(map).level);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
  }
}

const seeded = { seed: 11, numRuns: 600 };

test('text that is cut or overwritten anywhere loads or is refused', () => {
  const scraps = fc.constantFrom('', '"', '-', '9e99', '0', '99999', '<', '.5', 'null', '[]', '\0');
  const property = fc.property(
    fc.constantFrom(jsonMap(), xmlMap()),
    fc.nat(900),
    fc.nat(3),
    scraps,
    (map, at, cut, scrap) => loadsOrIsRefused(map.slice(0, at) + scrap + map.slice(at + cut)),
  );
  fc.assert(property, seeded);
});

test('any value in any field loads or is refused', () => {
  const odd = fc.oneof(fc.constantFrom(-1, 0, 0.5, 1e308, -1e308, 2 ** 32, '', null), fc.jsonValue({ maxDepth: 1 }));
  const map = jsonMap({ solids: { offsetx: 0 }, objects: [{ ...SPAWN, gid: 3, rotation: 0 }] });
  const property = fc.property(fc.integer({ min: 0, max: 95 }), odd, (index, value) => {
    let seen = 0;
    loadsOrIsRefused(JSON.stringify(JSON.parse(map, (_, old) => (seen++ === index ? value : old))));
  });
  fc.assert(property, seeded);
});

test('compressed data with a changed byte loads or is refused', () => {
  const bytes = bytesOf(CELLS);
  const zstd = Buffer.concat([Buffer.from('28b52ffd2020010100', 'hex'), bytes]);
  const streams = fc.constantFrom(['zlib', deflateSync(bytes)], ['gzip', gzipSync(bytes)], ['zstd', zstd]);
  const property = fc.property(streams, fc.nat(), fc.nat(255), ([compression, data], at, byte) =>
    loadsOrIsRefused(jsonMap({ solids: packed(compression, Buffer.from(data.with(at % data.length, byte))) })),
  );
  fc.assert(property, seeded);
});
