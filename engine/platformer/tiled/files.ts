export type FileContents = string | Uint8Array;

/** Finds a file by its path, written with `/`. Undefined means that it is not there. */
export type FileSource = (path: string) => FileContents | undefined;

/** Why a level cannot be loaded. The message starts with the file at fault. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly file: string;

  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
    this.file = file;
  }
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Where a reference that is written in one file leads. */
export function pathFrom(file: string, reference: string): string {
  const path = reference.replaceAll('\\', '/');
  return /^(\/|[a-z]:\/)/i.test(path) ? path : file.slice(0, file.length - baseName(file).length) + path;
}

/** What matches a reference to a dropped file: its name alone, in any letter case and either Unicode form. */
export function fileKey(path: string): string {
  return baseName(path).normalize('NFC').toLowerCase();
}

/** Files that have lost their folders, as dropped files have. */
export function filesByName(files: Readonly<Record<string, FileContents>>): FileSource {
  const byKey = new Map(Object.entries(files).map(([path, contents]) => [fileKey(path), contents]));
  return (path) => byKey.get(fileKey(path));
}

/** Someone's text, quoted and kept short for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
