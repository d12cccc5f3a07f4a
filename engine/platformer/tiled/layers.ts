import { LAYER_NAMES, type LayerName } from '../level/level.ts';
import { LIMITS } from '../level/limits.ts';
import { type TiledDocument, TOO_DEEP } from './document.ts';
import { quoted } from './files.ts';
import { layerFormat, sameName, type TiledLayer } from './format.ts';

export type LayersByName = Record<LayerName | 'Objects', TiledLayer[]>;

const NAMES = [...LAYER_NAMES, 'Objects'] as const;

const KINDS = new Map([
  ['tilelayer', 'tile layer'],
  ['objectgroup', 'object layer'],
  ['imagelayer', 'image layer'],
]);

const typeOf = (name: string): string => (name === 'Objects' ? 'objectgroup' : 'tilelayer');

const roleOf = ({ name, type }: TiledLayer): keyof LayersByName | undefined =>
  NAMES.find((known) => sameName(name, known) && type === typeOf(known));

type Inherited = Pick<TiledLayer, 'offsetx' | 'offsety' | 'opacity'>;

function warnOfEffects({ type, name, tintcolor, parallaxx, parallaxy }: TiledLayer, warnings: Set<string>): void {
  const layer = `The ${type === 'group' ? 'group' : 'layer'} ${quoted(name)}`;
  if (!/^#?f*$/i.test(tintcolor)) warnings.add(`${layer} is drawn without its tint.`);
  if (parallaxx !== 1 || parallaxy !== 1) warnings.add(`${layer} is drawn without its parallax.`);
}

/** Every layer but the groups, each with the offset and opacity that its groups add up to. */
function flatten(
  file: TiledDocument,
  list: unknown[],
  group: Inherited,
  depth: number,
  warnings: Set<string>,
): TiledLayer[] {
  if (depth > LIMITS.groupDepth) file.refuse(TOO_DEEP);
  return list.flatMap((value, index) => {
    const name = (value as { name?: unknown } | null)?.name;
    const layer = file.read(layerFormat, value, `Layer ${typeof name === 'string' ? quoted(name) : index + 1}`);
    layer.offsetx += group.offsetx;
    layer.offsety += group.offsety;
    layer.opacity = layer.visible ? layer.opacity * group.opacity : 0;
    if (layer.type === 'group' || roleOf(layer)) warnOfEffects(layer, warnings);
    return layer.type === 'group' ? flatten(file, layer.layers, layer, depth + 1, warnings) : [layer];
  });
}

/** Sorts a map's layers by what they are for. Several may share a name. */
export function findLayers(file: TiledDocument, list: unknown[], warnings: Set<string>): LayersByName {
  const found: LayersByName = { TilesBG: [], TilesSolids: [], TilesFG: [], Objects: [] };
  const layers = flatten(file, list, { offsetx: 0, offsety: 0, opacity: 1 }, 0, warnings);
  for (const layer of layers) {
    const role = roleOf(layer);
    if (role) found[role].push(layer);
    else if (layer.type === 'imagelayer') warnings.add(`The image layer ${quoted(layer.name)} is not drawn.`);
    else warnings.add(`The layer ${quoted(layer.name)} is left out. A level uses ${NAMES.join(', ')}.`);
  }
  const missing = NAMES.filter((name) => found[name].length === 0);
  if (missing.length === 0) return found;
  const wanted = missing.map((name) => `${KINDS.get(typeOf(name))} "${name}"`);
  const present = layers
    .slice(0, 12)
    .map(({ type, name }) => `${KINDS.get(type) ?? `${quoted(type)} layer`} ${quoted(name)}`);
  return file.refuse(`It has no ${wanted.join(' and no ')}. It has: ${present.join(', ') || 'no layers'}.`);
}
