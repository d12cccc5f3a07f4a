import { strFromU8 } from 'fflate';
import {
  fileKey,
  filesByName,
  findMap,
  LevelError,
  LIMITS,
  readLevel,
  TOO_LARGE,
} from '../../engine/platformer/index.ts';
import type { Client } from './client.ts';
import { t } from './text.ts';

const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const MAP_PART = /\.(tsx|tsj|tx|tj)$/i;
/** Every graphics card takes a texture of this size. */
const MOST_IMAGE_PIXELS = 4096;
const MOST_FILES = 600;
const MOST_BYTES = 200_000_000;

/** An image that cannot be used is reported and left out, and its tiles are drawn as blocks. */
async function readImages({ shell: { notices } }: Client, files: File[]): Promise<Map<string, ImageBitmap>> {
  const images = new Map<string, ImageBitmap>();
  for (const file of files) {
    const image = await createImageBitmap(file).catch(() => undefined);
    if (image && Math.max(image.width, image.height) <= MOST_IMAGE_PIXELS) images.set(fileKey(file.name), image);
    else notices.post(t(image ? 'files.largeImage' : 'files.badImage', { name: file.name, most: MOST_IMAGE_PIXELS }));
  }
  return images;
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
  if (map) {
    const { level, warnings } = readLevel(map, filesByName(contents));
    client.tilesets.dropped = await readImages(
      client,
      files.filter(({ name }) => IMAGE.test(name)),
    );
    for (const warning of warnings) client.shell.notices.post(`${map}: ${warning}`);
    return client.runs.start('platformer', { custom: level });
  }
  const replay = Object.keys(contents).find((name) => !MAP_PART.test(name));
  if (!replay) throw new Error(t('files.noMap', { name: files[0].name }));
  client.reviews.openReplay(strFromU8(contents[replay]), replay);
}

/** Plays a Tiled map that comes with its tilesets and images, or opens a replay. A bad file only gets a notice. */
export async function openFiles(client: Client, files: File[]): Promise<void> {
  if (files.length > 0) await client.shell.notices.guard(() => open(client, files));
}
