import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../project/files.ts';
import { packageFile } from './package.ts';

export interface BundleRequest {
  root: string;
  /** Absolute paths. */
  files: readonly string[];
  platform?: 'node' | 'browser';
  /** Import prefixes, and the paths from `root` that they stand for. */
  alias?: Record<string, string>;
  /** Where to keep the bundle. By default in the project's `node_modules/.cache`. */
  folder?: string;
}

/**
 * A script whose value is an async function. Each call, given `{ modules, require, fetch }`, runs all of the modules
 * afresh, and sets `modules` to the exports of the requested files. Its source map and `Manifest` lie beside it.
 */
export interface Bundle {
  file: string;
  /** Changes whenever the code does. */
  digest: string;
}

export interface Manifest {
  root: string;
  digest: string;
  /** Each file and folder that the bundle was made from, with its size and times. */
  stamps: Record<string, string>;
  /** For each module, the one that first leads to it from the entry. */
  importers: Record<string, string>;
  /** The files that follow the mapped code as they are, each with the line that it starts on. */
  scripts: { source: string; line: number }[];
}

export const BUNDLE_SUFFIX = '.lab-bundle.js';

export const cacheOf = (root: string): string => join(root, 'node_modules', '.cache', 'lab');

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20);

export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}` : '';
}

/** Reads JSON that the lab cached. Whatever is wrong with it, it is made again. */
export function readCached<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

export function manifestOf(file: string): Manifest | undefined {
  return readCached<Manifest>(`${file}.json`);
}

export function isStale({ stamps }: Manifest): boolean {
  return Object.entries(stamps).some(([path, stamp]) => stampOf(path) !== stamp);
}

async function rebuild(request: BundleRequest, file: string): Promise<Bundle> {
  const startMs = Date.now();
  const { code, map, inputs, importers, scripts } = await (await import('./build.ts')).build(request, file);
  writeWhole(file, code);
  writeWhole(`${file}.map`, map);
  const settled = (stamp: string): string => (Number.parseFloat(stamp) >= startMs ? 'changed while building' : stamp);
  const sources = [...inputs, packageFile('lab/load/build.ts'), packageFile('package.json')];
  const stamps = Object.fromEntries([...sources.map((path) => [path, settled(stampOf(path))]), [file, stampOf(file)]]);
  const manifest: Manifest = { root: request.root, digest: digestOf(code), stamps, importers, scripts };
  writeWhole(`${file}.json`, JSON.stringify(manifest));
  return { file, digest: manifest.digest };
}

const underWay = new Map<string, Promise<Bundle>>();

/** Bundles a project's files, unless nothing has changed since the last time. Throws a `LabError` if it cannot. */
export async function bundle(request: BundleRequest): Promise<Bundle> {
  const { root, files, platform = 'node', alias, folder = cacheOf(root) } = request;
  const file = join(folder, digestOf(JSON.stringify([root, files, platform, alias, packageFile('')])) + BUNDLE_SUFFIX);
  const manifest = underWay.has(file) ? undefined : manifestOf(file);
  if (manifest?.stamps && !isStale(manifest)) return { file, digest: manifest.digest };
  const building = underWay.get(file) ?? rebuild(request, file).finally(() => underWay.delete(file));
  underWay.set(file, building);
  return building;
}

/** Bundles one of the lab's own files. A checkout keeps it for all projects; an installed package is not written to. */
export function ownBundle(projectRoot: string, file: string, platform?: BundleRequest['platform']): Promise<Bundle> {
  const root = existsSync(packageFile('lab.config.ts')) ? packageFile('') : projectRoot;
  return bundle({ root, files: [packageFile(file)], platform });
}
