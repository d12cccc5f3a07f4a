import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { MAX_SIDE } from '../browser/studio.ts';
import { LabError } from '../error.ts';
import type { Pictures } from '../results/evidence.ts';
import { RESTORE_ADVICE } from './baseline.ts';

/** pixelmatch's defaults miss a dim bullet. */
const STRICTNESS = { threshold: 0.02, includeAA: true };
const HEADER = { start: '89504e470d0a1a0a0000000d49484452', width: 16, height: 20, interlace: 28 };

export interface Comparison {
  differentPixels: number;
  /** Says how the sizes differ, if they do. */
  resized?: string;
  pictures: Pictures;
}

/** A picture by itself, for the report. */
export function pictureOf(png: Buffer): Pictures {
  return {
    width: png.readUInt32BE(HEADER.width),
    height: png.readUInt32BE(HEADER.height),
    actual: png.toString('base64'),
  };
}

/** The header is checked first, because it bounds what is decompressed, except in an interlaced file. */
function decode(png: Buffer, name: string): PNG {
  const refuse = (cause: string): LabError => new LabError(`${name} ${cause}. ${RESTORE_ADVICE}`);
  if (png.toString('latin1', 0, 100).includes('git-lfs'))
    throw new LabError(`${name} is in Git LFS: run \`git lfs pull\`.`);
  if (png.length <= HEADER.interlace || png.toString('hex', 0, HEADER.width) !== HEADER.start)
    throw refuse(png.length === 0 ? 'is empty' : 'is not a PNG picture');
  const sides = [HEADER.width, HEADER.height].map((at) => png.readUInt32BE(at));
  if (Math.max(...sides) > MAX_SIDE) throw refuse(`is ${sides.join('×')}, past the limit of ${MAX_SIDE} pixels a side`);
  if (png[HEADER.interlace] !== 0) throw refuse('is interlaced, which a capture never is');
  try {
    return PNG.sync.read(png);
  } catch (error) {
    throw refuse(`is damaged or cut short (${(error as Error).message})`);
  }
}

function boxOfRed({ data, width, height }: PNG): Pictures['box'] {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel] === data[4 * pixel + 1]) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** An error calls the expected picture `name`. */
export function comparePictures(expected: Buffer, actual: Buffer, name: string): Comparison {
  const same = { differentPixels: 0, pictures: pictureOf(actual) };
  if (expected.equals(actual)) return same;
  const [before, now] = [decode(expected, name), PNG.sync.read(actual)];
  const { width, height } = now;
  const both = { ...same.pictures, expected: expected.toString('base64') };
  if (before.width !== width || before.height !== height) {
    const resized = `${width}×${height}, not ${before.width}×${before.height}`;
    return { differentPixels: Math.max(width * height, before.width * before.height), resized, pictures: both };
  }
  const marks = new PNG({ width, height });
  const differentPixels = pixelmatch(before.data, now.data, marks.data, width, height, { ...STRICTNESS, alpha: 0.25 });
  if (differentPixels === 0) return same;
  const difference = PNG.sync.write(marks, { colorType: 2, filterType: 1, deflateLevel: 6 }).toString('base64');
  return { differentPixels, pictures: { ...both, difference, box: boxOfRed(marks) } };
}
