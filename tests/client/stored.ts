import { readFileSync } from 'node:fs';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8');

/** What release 0.1.0 left in local storage, by key. Every later release must open these files as they are. */
export const STORED = {
  'bullet-heaven:settings': fixture('settings.v1.txt'),
  'bullet-heaven:history': fixture('history.v1.txt'),
  'bullet-heaven:ghosts': fixture('ghosts.v1.txt'),
  'bullet-heaven:suspended/arena': fixture('suspended-arena.v1.txt'),
  'bullet-heaven:suspended/platformer': fixture('suspended-platformer.v1.txt'),
};

/** The replay of the first run in that history, as it lay in IndexedDB. */
export const STORED_REPLAY = fixture('replay.v1.txt');

/** A map's images as they lay in IndexedDB, with each Blob written in base64. */
export const STORED_IMAGES = JSON.parse(fixture('images.v1.txt'));
