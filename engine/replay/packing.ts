import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../core/hash.ts';
import { MAX_REPLAY_BYTES } from './replay.ts';

/** Text as base64 of its deflated UTF-8, with a digest of the text, because deflate has no check of its own. */
export type Packed = { digest: number; data: string };

export class TooLarge extends Error {}

// Deflate expands at most a thousandfold, so a piece this size cannot overshoot the limit by much.
const PIECE_BYTES = 4096;

export function pack(text: string): Packed {
  return { digest: hashText(text) >>> 0, data: btoa(strFromU8(deflateSync(strToU8(text)), true)) };
}

/** Throws if the data is damaged, and `TooLarge` as soon as it passes the limit. */
export function unpack({ digest, data }: Packed): string {
  const bytes = strToU8(atob(data), true);
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const inflater = new Inflate((piece, last) => {
    size += piece.length;
    if (size > MAX_REPLAY_BYTES) throw new TooLarge();
    text += decoder.decode(piece, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    inflater.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  }
  if (hashText(text) >>> 0 !== digest) throw new Error('the digest differs');
  return text;
}
