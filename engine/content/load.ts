import * as z from 'zod';
import { Catalogue, type Definition, type Kinds } from './catalogue.ts';
import { parseExplained } from './explain.ts';
import { ID_PATTERN, kindOf } from './ids.ts';
import { ContentError, didYouMean, type Path, type Problem } from './problem.ts';
import { SourceFile } from './source-file.ts';

export const CONTENT_VERSION = 1;

/** The text of each file, by the path that problems should name. */
export type ContentFiles = Readonly<Record<string, string>>;

export type Complain = (id: string, path: Path, message: string) => void;

/** What one game's content must look like. */
export interface ContentFormat<K extends Kinds> {
  kinds: K;
  /** Ids that the rules read by name. */
  required?: readonly string[];
  /** Checks that span definitions. The catalogue holds only those that match their schema. */
  check?(catalogue: Catalogue<K>, complain: Complain): void;
}

interface Entry {
  file: SourceFile;
  path: Path;
  raw: unknown;
}

const envelope = <Item extends z.ZodType>(item: Item) =>
  z.strictObject({ $schema: z.string().optional(), version: z.literal(CONTENT_VERSION), definitions: z.array(item) });

const ANY_FILE = envelope(z.unknown());

/** The JSON Schema of a content file, for editors. */
export function jsonSchemaOf({ kinds }: { kinds: Kinds }): object {
  return z.toJSONSchema(envelope(z.union(Object.values(kinds))), { io: 'input', reused: 'ref', target: 'draft-7' });
}

function readEntries(file: SourceFile, problems: Problem[]): Entry[] {
  const value = file.read(problems) as { version?: unknown; definitions?: unknown } | null | undefined;
  if (value === undefined) return [];
  if (typeof value?.version === 'number' && value.version > CONTENT_VERSION) {
    const advice = `This release reads version ${CONTENT_VERSION}: update BulletHeaven, or rewrite the file for that.`;
    problems.push(file.problemAt(['version'], `Content version ${value.version} is unknown. ${advice}`));
    return [];
  }
  for (const { path, message } of parseExplained(ANY_FILE, value).findings)
    problems.push(file.problemAt(path, message));
  if (!Array.isArray(value?.definitions)) return [];
  return value.definitions.map((raw, index) => ({ file, path: ['definitions', index], raw }));
}

/** Visits each value and key that is shaped like an id. It reads raw JSON, so it works on a broken definition too. */
function visitReferences(value: unknown, path: Path, found: (id: string, path: Path) => void): void {
  if (typeof value === 'string' && ID_PATTERN.test(value)) found(value, path);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (ID_PATTERN.test(key)) found(key, [...path, key]);
    if (typeof item !== 'number') visitReferences(item, [...path, Array.isArray(value) ? Number(key) : key], found);
  }
}

function faultInId(id: unknown, kinds: Kinds, earlier: Map<string, Entry>): string | undefined {
  if (typeof id !== 'string' || !ID_PATTERN.test(id)) {
    return `${JSON.stringify(id) ?? 'Nothing'} is not an id. Ids are lower case with a namespace, like "enemy:dart".`;
  }
  if (!Object.hasOwn(kinds, kindOf(id))) {
    return `"${kindOf(id)}" is not a kind of definition.${didYouMean(kindOf(id), Object.keys(kinds))}`;
  }
  return earlier.has(id) ? `"${id}" is already defined in ${earlier.get(id)?.file.name}.` : undefined;
}

/** Checks all of the content, and returns every id and every problem. */
export function inspectContent<K extends Kinds>(
  files: ContentFiles,
  format: ContentFormat<K>,
): { catalogue: Catalogue<K>; ids: string[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const entries = new Map<string, Entry>();
  for (const name of Object.keys(files).sort()) {
    for (const entry of readEntries(new SourceFile(name, files[name]), problems)) {
      const id = (entry.raw as { id?: unknown } | null)?.id;
      const fault = faultInId(id, format.kinds, entries);
      if (fault) problems.push(entry.file.problemAt([...entry.path, 'id'], fault));
      else entries.set(id as string, entry);
    }
  }

  const ids = [...entries.keys()].sort();
  const complain: Complain = (id, path, message) => {
    const entry = entries.get(id) as Entry;
    problems.push(entry.file.problemAt([...entry.path, ...path], message, id));
  };
  const valid: Definition<K>[] = [];
  for (const [id, { raw }] of entries) {
    const { data, findings } = parseExplained(format.kinds[kindOf(id)], raw);
    if (data) valid.push(data as Definition<K>);
    for (const { path, message } of findings) complain(id, path, message);
    visitReferences(raw, [], (target, path) => {
      if (!entries.has(target)) complain(id, path, `"${target}" is not defined.${didYouMean(target, ids)}`);
    });
  }
  for (const id of format.required ?? []) {
    if (!entries.has(id))
      problems.push({ file: 'content', line: 1, column: 1, path: '', message: `"${id}" is missing.` });
  }
  const catalogue = new Catalogue<K>(valid);
  format.check?.(catalogue, complain);
  problems.sort((a, b) => (a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1));
  return { catalogue, ids, problems };
}

/** Throws a ContentError with every problem, unless all of the content is valid. */
export function loadContent<K extends Kinds>(files: ContentFiles, format: ContentFormat<K>): Catalogue<K> {
  const { catalogue, problems } = inspectContent(files, format);
  if (problems.length > 0) throw new ContentError(problems);
  return catalogue;
}
