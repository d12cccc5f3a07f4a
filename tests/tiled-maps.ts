import { filesByName, readLevel } from '../engine/platformer/index.ts';

// One small level, and the parts from which tests write it in each of Tiled's forms. Tile 1 is solid and tile 2 is not.

export const CELLS = [1, 0, 0, 2, 1, 1, 1, 1];
export const SPAWN = { type: 'PlayerSpawn', x: 16, y: 0, width: 16, height: 16 };
export const EXPECTED = { width: 4, height: 2, solid: ['#...', '####'], objects: [SPAWN] };

export const TILESET = {
  tilewidth: 16,
  tileheight: 16,
  tilecount: 4,
  columns: 2,
  image: '../art/rock.png',
  tiles: [
    { id: 0, properties: [{ name: 'solid', type: 'bool', value: true }] },
    { id: 2, type: 'PlayerSpawn' },
  ],
};

export const TILESET_XML = `<tileset tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="rock.png" width="32" height="32"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2" class="PlayerSpawn"/>
</tileset>`;

export function layersWith({ solids = {}, objects = [SPAWN], group = {} } = {}) {
  const empty = 'chunks' in solids ? { chunks: [] } : { width: 4, height: 2, data: new Array(8).fill(0) };
  return [
    { type: 'tilelayer', name: 'TilesBG', ...empty },
    { type: 'tilelayer', name: 'TilesSolids', width: 4, height: 2, data: CELLS, ...solids },
    { type: 'tilelayer', name: 'TilesFG', ...empty },
    { type: 'objectgroup', name: 'Objects', objects, ...group },
  ];
}

export function jsonMap(parts = {}, map = {}) {
  const size = { width: 4, height: 2, tilewidth: 16, tileheight: 16 };
  const tilesets = [{ firstgid: 1, ...TILESET }];
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    tilesets,
    layers: layersWith(parts),
    ...map,
  });
}

export function xmlMap({
  data = `<data encoding="csv">\n${CELLS.join(',')}\n</data>`,
  object = '<object type="PlayerSpawn" x="16" width="16" height="16"/>',
  tileset = TILESET_XML.replace('<tileset', '<tileset firstgid="1"'),
  infinite = 0,
} = {}) {
  const blank = infinite ? '<data encoding="csv"/>' : '<data encoding="csv">0,0,0,0,0,0,0,0</data>';
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16" infinite="${infinite}">
 ${tileset}
 <layer name="TilesBG" width="4" height="2">${blank}</layer>
 <group name="Décor &amp; more"><layer name="TilesSolids" width="4" height="2">${data}</layer></group>
 <layer name="TilesFG" width="4" height="2">${blank}</layer>
 <objectgroup name="Objects">${object}</objectgroup>
</map>`;
}

export const bytesOf = (cells) => Buffer.from(Uint32Array.from(cells).buffer);

export const packed = (compression, bytes) => ({ encoding: 'base64', compression, data: bytes.toString('base64') });

export const read = (map, siblings = {}) => readLevel('cave.tmj', filesByName({ 'cave.tmj': map, ...siblings }));
