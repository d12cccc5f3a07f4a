import fc from 'fast-check';

function pathsIn(value, path = []) {
  const below = typeof value === 'object' && value !== null ? Object.keys(value).slice(0, 40) : [];
  return [path, ...below.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function withValueAt(text, path, value) {
  const holder = { root: JSON.parse(text) };
  const keys = ['root', ...path];
  keys.slice(0, -1).reduce((inside, key) => inside[key], holder)[keys.at(-1)] = value;
  return JSON.stringify(holder.root) ?? '';
}

const ODD_VALUES = [undefined, null, '', 'constructor', '<b>', -1, 0.5, 1e308, true, [], [null], {}];

/** The ways in which a JSON text goes wrong: cut short, a character changed, or one of its values lost or replaced. */
export function damaged(text) {
  const place = fc.nat(text.length - 1);
  const character = fc.string({ minLength: 1, maxLength: 1 });
  const paths = pathsIn(JSON.parse(text));
  const path = fc.oneof(fc.constantFrom(...paths), fc.constantFrom(...paths.filter(({ length }) => length <= 3)));
  return fc.oneof(
    place.map((at) => text.slice(0, at)),
    fc.tuple(place, character).map(([at, other]) => text.slice(0, at) + other + text.slice(at + 1)),
    { weight: 4, arbitrary: fc.tuple(path, fc.constantFrom(...ODD_VALUES)).map((edit) => withValueAt(text, ...edit)) },
  );
}
