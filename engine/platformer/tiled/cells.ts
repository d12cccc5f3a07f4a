import { Gunzip, strToU8, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import type { TiledLayer } from './format.ts';

const CELL_BYTES = 4;
/** Compressed data goes in by slices this small, so that what comes out can be stopped before it is large. */
const SLICE_BYTES = 4096;
const STREAMS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };
const ZSTD_MAX_WINDOW_BYTES = 1 << 25;

/** The zstd library sets aside whatever memory a frame asks for, so the request is read first (RFC 8878, 3.1.1.1). */
function checkZstdWindow(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 10 <= bytes.length; at++) {
    if (view.getUint32(at, true) !== 0xfd2fb528) continue;
    const flags = bytes[at + 4];
    const statedSize = flags >> 7 ? view.getUint32(at + 5, true) : 0;
    const reach = flags & 0x20 ? statedSize : 1024 << Math.min(16, bytes[at + 5] >> 3);
    const usesDictionary = (flags & 3) !== 0;
    if (at > 0 || usesDictionary || reach > ZSTD_MAX_WINDOW_BYTES) {
      throw new Error(`it is not one zstd frame within the limit of ${ZSTD_MAX_WINDOW_BYTES >> 20} MB`);
    }
  }
}

function decompress(bytes: Uint8Array, compression: keyof typeof STREAMS, count: number): Uint8Array {
  if (compression === 'zstd') checkZstdWindow(bytes);
  const whole = new Uint8Array(count * CELL_BYTES);
  let filled = 0;
  const stream = new STREAMS[compression]((piece: Uint8Array) => {
    if (filled + piece.length > whole.length) throw new Error(`it unpacks to more than its limit of ${count} cells`);
    whole.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return whole.subarray(0, filled);
}

function fromBase64(text: string, { compression }: TiledLayer, count: number): Uint32Array {
  const packed = strToU8(atob(text), true);
  const bytes = compression ? decompress(packed, compression, count) : packed;
  if (bytes.length % CELL_BYTES !== 0) throw new Error('it ends in the middle of a cell');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length / CELL_BYTES).map((_, index) => view.getUint32(index * CELL_BYTES, true));
}

function fromNumbers(values: readonly unknown[]): Uint32Array {
  const cells = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== 'number' || value >>> 0 !== value) throw new Error(`cell ${i + 1} is not a tile number`);
    cells[i] = value;
  }
  return cells;
}

/** The cells of a layer or a chunk. It throws the cause, as a clause, unless there are exactly `count`. */
export function decodeCells(data: string | unknown[], layer: TiledLayer, count: number): Uint32Array {
  let cells: Uint32Array;
  if (typeof data !== 'string') cells = fromNumbers(data);
  else if (layer.encoding === 'base64') cells = fromBase64(data, layer, count);
  else cells = fromNumbers(JSON.parse(`[${data}]`));
  if (cells.length !== count) throw new Error(`it has ${cells.length} cells where ${count} belong`);
  return cells;
}
