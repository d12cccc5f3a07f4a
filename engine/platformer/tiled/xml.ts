import { parseXml, XmlElement } from '@rgrove/parse-xml';

type Fields = Record<string, unknown>;

const NUMBERS = new Set([
  ...['id', 'gid', 'firstgid', 'x', 'y', 'width', 'height', 'rotation', 'offsetx', 'offsety', 'opacity'],
  ...['tilewidth', 'tileheight', 'tilecount', 'columns', 'margin', 'spacing', 'parallaxx', 'parallaxy'],
]);
const FLAGS = new Set(['infinite', 'visible']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? elements.filter((element) => element.name === name) : elements;
}

function attributesOf({ attributes }: XmlElement): Fields {
  const entries = Object.entries(attributes).map(([key, text]) => {
    if (FLAGS.has(key)) return [key, text !== '0'];
    return [key, NUMBERS.has(key) ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}

function cellsOf(holder: XmlElement, encoding: string | undefined): string | number[] {
  return encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function dataOf(data: XmlElement): Fields {
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: cellsOf(chunk, encoding) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data, encoding) }) };
}

function objectOf(object: XmlElement): Fields {
  const [outline] = [...childrenOf(object, 'polygon'), ...childrenOf(object, 'polyline')];
  const pairs = outline?.attributes.points?.trim().split(/\s+/);
  const polygon = pairs?.map((pair) => pair.split(',').map(Number)).map(([x, y]) => ({ x, y }));
  return { ...attributesOf(object), ...(polygon && { polygon }) };
}

function layersOf(parent: XmlElement): Fields[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...attributesOf(layer),
      ...childrenOf(layer, 'data').map(dataOf)[0],
      type: LAYER_TYPES.get(layer.name),
      objects: childrenOf(layer, 'object').map(objectOf),
      layers: layersOf(layer),
    }));
}

function imageOf(parent: XmlElement): Fields {
  const [image] = childrenOf(parent, 'image').map(attributesOf);
  return { image: image?.source, imagewidth: image?.width, imageheight: image?.height, transparentcolor: image?.trans };
}

function tilesetOf(tileset: XmlElement): Fields {
  const tiles = childrenOf(tileset, 'tile').map((tile) => ({
    ...attributesOf(tile),
    ...imageOf(tile),
    animation: childrenOf(tile, 'animation').map(attributesOf)[0],
    properties: childrenOf(childrenOf(tile, 'properties')[0], 'property').map(attributesOf),
  }));
  const [tileoffset] = childrenOf(tileset, 'tileoffset').map(attributesOf);
  return { ...attributesOf(tileset), ...imageOf(tileset), tileoffset, tiles };
}

/** A map, tileset or template in Tiled's XML, in the shape that its JSON has. */
export function fromXml(text: string): Fields {
  const root = parseXml(text).root as XmlElement;
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (type === 'template') return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] };
  return { ...attributesOf(root), type, tilesets, layers: layersOf(root) };
}
