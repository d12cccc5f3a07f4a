import { strFromU8 } from 'fflate';
import type * as z from 'zod';
import { parseExplained } from '../../content/explain.ts';
import { LIMITS } from '../level/limits.ts';
import { type FileContents, type FileSource, LevelError, pathFrom, quoted } from './files.ts';
import { fromXml } from './xml.ts';

type DocumentKind = 'map' | 'tileset' | 'template';

export const TOO_LARGE = `The file is larger than the limit of ${LIMITS.fileBytes / 1e6} MB.`;
export const TOO_DEEP = `It nests deeper than the limit of ${LIMITS.groupDepth} groups.`;

/** One of Tiled's files, parsed. Whatever is wrong with it is reported under its path. */
export class TiledDocument {
  readonly path: string;
  readonly value: unknown;
  private readonly files: FileSource;
  private readonly opened: Map<string, TiledDocument>;

  constructor(path: string, kind: DocumentKind, contents: FileContents, files: FileSource, opened = new Map()) {
    this.path = path;
    this.files = files;
    this.opened = opened;
    if (contents.length > LIMITS.fileBytes) this.refuse(TOO_LARGE);
    // Trimming also drops a byte-order mark.
    const text = (typeof contents === 'string' ? contents : strFromU8(contents)).trim();
    if (text === '') this.refuse('The file is empty.');
    if (!/^[<{]/.test(text)) this.refuse(`This is not a Tiled ${kind}: it is neither JSON nor XML in UTF-8.`);
    this.value = this.parse(text);
    const { type = kind } = this.value as { type?: unknown };
    if (type === kind) return;
    this.refuse(`This is not a Tiled ${kind}${typeof type === 'string' ? `: it holds a ${quoted(type)}` : ''}.`);
  }

  refuse(cause: string): never {
    throw new LevelError(this.path, cause);
  }

  /** Checks a part of the file, which a message calls `what`. */
  read<Output>(format: z.ZodType<Output>, value: unknown, what: string): Output {
    const { data, findings } = parseExplained(format, value);
    if (data) return data;
    const [{ path, message }] = findings;
    return this.refuse(`${what} is malformed${path.length > 0 ? ` at ${path.join('.')}` : ''}. ${message}`);
  }

  /** Opens a file that this one refers to. */
  follow(reference: string, kind: DocumentKind): TiledDocument {
    const path = pathFrom(this.path, reference);
    const known = this.opened.get(`${kind} ${path}`);
    if (known) return known;
    const contents = this.files(path) ?? this.refuse(`It needs the ${kind} ${quoted(reference)}, which is missing.`);
    const opened = new TiledDocument(path, kind, contents, this.files, this.opened);
    this.opened.set(`${kind} ${path}`, opened);
    return opened;
  }

  private parse(text: string): unknown {
    const isXml = text.startsWith('<');
    try {
      return isXml ? fromXml(text) : JSON.parse(text);
    } catch (error) {
      if (error instanceof RangeError) this.refuse(TOO_DEEP);
      const [cause] = (error as Error).message.split('\n');
      return this.refuse(`This is not valid ${isXml ? 'XML' : 'JSON'}, and may be cut short: ${cause.slice(0, 200)}`);
    }
  }
}
