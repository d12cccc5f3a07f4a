import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Sandbox } from '../../tests/lab/sandbox.ts';
import { LabError } from '../error.ts';
import { readShot, writeShot } from './baseline.ts';
import { comparePictures } from './compare.ts';

const pixels = Buffer.from(Array.from({ length: 4 * 24 * 16 }, (_, index) => (index % 4 === 3 ? 255 : index * 7)));
const png = PNG.sync.write({ width: 24, height: 16, data: pixels });
const compare = (bytes) => comparePictures(Buffer.from(bytes), png, 'a.png');

test('pixels are compared, however the file was packed', () => {
  const repacked = PNG.sync.write({ width: 24, height: 16, data: pixels }, { colorType: 2, deflateLevel: 1 });
  expect(compare(repacked).differentPixels).toBe(0);
  expect(compare(PNG.sync.write({ width: 16, height: 24, data: pixels }))).toMatchObject({
    differentPixels: 384,
    resized: '24×16, not 16×24',
  });
});

test('a picture that is cut short or has a byte changed is refused by its name', () => {
  const cut = fc.nat(png.length - 1).map((length) => png.subarray(0, length));
  const changed = fc
    .tuple(fc.nat(png.length - 1), fc.integer({ min: 1, max: 255 }))
    .map(([at, bits]) => png.with(at, png[at] ^ bits));
  const isRefused = fc.property(fc.oneof(cut, changed), (bytes) => {
    expect(() => compare(bytes)).toThrow(LabError);
    expect(() => compare(bytes)).toThrow(/^a\.png is /);
  });
  fc.assert(isRefused, { seed: 1, numRuns: 200 });
});

test('a picture past the limit is refused before it is decompressed', () => {
  const huge = Buffer.from(png);
  huge.writeUInt32BE(100_000, 16);
  expect(() => compare(huge)).toThrow(/past the limit of 4096 pixels/);
  expect(() => compare(Buffer.from('version https://git-lfs.github.com/spec/v1'))).toThrow(/git lfs pull/);
});

test('a record reads the same as Windows saves it, and a damaged or newer one says which it is', () => {
  const project = new Sandbox({}, null);
  const shot = { id: 'a@b', step: 3, checksum: 4, browser: 'Chrome/1', system: 'linux', png };
  writeShot(project.root, 'a', shot);
  const text = project.read('a.json');
  const read = (changed) => () => {
    project.write('a.json', changed);
    return readShot(project.root, 'a');
  };
  expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)()).toMatchObject(shot);
  expect(read('')).toThrow(/^a\.json is empty/);
  expect(read(text.slice(0, 30))).toThrow(/^a\.json is not valid JSON/);
  expect(read(text.replace('4', '"4"'))).toThrow(/^a\.json is damaged at "checksum"/);
  expect(read(text.replace('1', '2'))).toThrow(/^a\.json is in a newer format/);
  expect(read(text.padEnd(200_000))).toThrow(/^a\.json is larger than the limit/);
});
