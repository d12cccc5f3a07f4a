import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readBytes, writeWhole } from '../project/files.ts';
import { readVersioned } from '../project/versioned.ts';

export const PICTURES_FOLDER = 'baselines/visual';
export const RESTORE_ADVICE = 'Restore it from git, or replace it with --update.';

const VERSION = 1;
const MAX_PICTURE_BYTES = 100_000_000;
const FORMAT = { version: VERSION, maxBytes: 100_000, advice: RESTORE_ADVICE };

const RECORD = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  step: z.int().min(0).optional(),
  /** Of the state that was drawn. A screen that shows no run has none. */
  checksum: z.int().min(0).optional(),
  /** Of the picture's file, so that the record changes whenever the picture does. */
  digest: z.string(),
  browser: z.string(),
  system: z.string(),
});

export type PictureRecord = z.output<typeof RECORD>;

/** A picture, with what it is a picture of and where it was taken. */
export interface Shot extends Omit<PictureRecord, 'version' | 'digest'> {
  png: Buffer;
}

/** A baseline is `STEM.png` and `STEM.json`. The stem is a path from the root that every system allows. */
export function stemOf({ game, id }: { game: string; id: string }): string {
  return `${PICTURES_FOLDER}/${game}/${id.normalize().replace(/[^\p{L}\p{N}_@]+/gu, '-')}`;
}

/** Undefined unless both of its files exist. */
export function readShot(root: string, stem: string): Shot | undefined {
  const [record, picture] = [`${stem}.json`, `${stem}.png`];
  const read = existsSync(join(root, record)) && readVersioned(join(root, record), record, RECORD, FORMAT);
  if (!read || !existsSync(join(root, picture))) return undefined;
  return { ...read, png: readBytes(join(root, picture), picture, MAX_PICTURE_BYTES) };
}

/** Nothing is awaited between the two files, so Ctrl-C cannot come between them. */
export function writeShot(root: string, stem: string, { png, id, step, checksum, browser, system }: Shot): void {
  const digest = createHash('sha256').update(png).digest('hex').slice(0, 16);
  const record: PictureRecord = { version: VERSION, id, step, checksum, digest, browser, system };
  writeWhole(join(root, `${stem}.png`), png);
  writeWhole(join(root, `${stem}.json`), `${JSON.stringify(record, null, 2)}\n`);
}

export function removeShot(root: string, stem: string): void {
  for (const extension of ['png', 'json']) rmSync(join(root, `${stem}.${extension}`), { force: true });
}
