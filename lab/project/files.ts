import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { threadId } from 'node:worker_threads';
import { LabError } from '../error.ts';

/** A path as results and messages give it: from `root`, with forward slashes. */
export function pathFrom(root: string, path: string): string {
  return relative(root, path).replaceAll('\\', '/');
}

const RENAME_ATTEMPTS = 20;

/** Windows refuses to replace a file for as long as another thread, or a virus scanner, has it open. */
function renamePatiently(from: string, to: string, attempt = 1): void {
  try {
    renameSync(from, to);
  } catch (error) {
    const isHeld = ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (!isHeld || attempt === RENAME_ATTEMPTS) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 * attempt);
    renamePatiently(from, to, attempt + 1);
  }
}

/** Replaces a file in one move, so that it is whole, old or new, however the process ends. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${process.pid}-${threadId}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, data);
      renamePatiently(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new LabError(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

/** An error calls the file `name`. */
export function readBytes(path: string, name: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new LabError(`${name} is not a file`);
    if (stats.size > maxBytes) throw new LabError(`${name} is larger than the limit of ${maxBytes / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof LabError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new LabError(code === 'ENOENT' ? `${name} does not exist` : `${name} cannot be read: ${message}`);
  }
}

/** A file's text without any byte-order mark. */
export function readText(path: string, name: string, maxBytes: number): string {
  return new TextDecoder().decode(readBytes(path, name, maxBytes));
}
