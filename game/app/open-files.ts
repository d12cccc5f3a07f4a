import { strFromU8 } from 'fflate';
import {
  fileKey,
  filesByName,
  findMap,
  imagesOf,
  LevelError,
  LIMITS,
  readLevel,
  TOO_LARGE,
} from '../../engine/platformer/index.ts';
import type { Client } from './client.ts';
import { t } from './text.ts';

const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const MAP_PART = /\.(tsx|tsj|tx|tj)$/i;
const MOST_FILES = 600;
const MOST_BYTES = 200_000_000;

async function playMap(
  client: Client,
  name: string,
  contents: Record<string, Uint8Array>,
  files: File[],
): Promise<void> {
  const { level, warnings } = readLevel(name, filesByName(contents));
  const used = imagesOf(level);
  const images = await client.tilesets.add(files.filter((file) => used.has(fileKey(file.name))));
  client.shell.notices.postList(t('files.warnings', { name }), [...warnings, ...images.warnings]);
  await client.runs.start('platformer', { custom: level, ...(images.id && { images: images.id }) });
}

async function open(client: Client, files: File[]): Promise<void> {
  if (files.length > MOST_FILES) throw new Error(t('files.tooMany', { most: MOST_FILES }));
  const huge = files.find(({ size }) => size > LIMITS.fileBytes);
  if (huge) throw new LevelError(huge.name, TOO_LARGE);
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES)
    throw new Error(t('files.tooLarge', { most: MOST_BYTES / 1e6 }));
  const contents: Record<string, Uint8Array> = {};
  for (const file of files.filter(({ name }) => !IMAGE.test(name))) {
    const bytes = await file
      .arrayBuffer()
      .catch(() => Promise.reject(new Error(t('files.unreadable', { name: file.name }))));
    contents[file.name] = new Uint8Array(bytes);
  }
  const map = findMap(contents);
  if (map) return playMap(client, map, contents, files);
  const replay = Object.keys(contents).find((name) => !MAP_PART.test(name));
  if (!replay) throw new Error(t('files.noMap', { name: files[0].name }));
  await client.reviews.openReplay(strFromU8(contents[replay]), replay);
}

/** Plays a Tiled map that comes with its tilesets and images, or opens a replay. A bad file only gets a notice. */
export async function openFiles(client: Client, files: File[]): Promise<void> {
  if (files.length > 0) await client.shell.notices.guard(() => open(client, files));
}
