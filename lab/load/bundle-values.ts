import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { BundleCache } from '../api/cached.ts';
import { writeWhole } from '../project/files.ts';
import type { Bundle } from './bundle.ts';

type Stored = { digest: string; values: Map<string, Buffer> };

function read(path: string, digest: string): Stored {
  try {
    const stored: Stored = deserialize(readFileSync(path));
    if (stored.digest === digest) return stored;
  } catch {
    // There is none yet, or another version of Node wrote it.
  }
  return { digest, values: new Map() };
}

/** Values that follow from a bundle's code, kept beside it. Each use gets a copy, so the first is like any other. */
export class BundleValues {
  private readonly path: string;
  private readonly stored: Stored;

  constructor({ file, digest }: Bundle) {
    this.path = `${file}.values`;
    this.stored = read(this.path, digest);
  }

  get<Value>(name: string): Value | undefined {
    const bytes = this.stored.values.get(name);
    return bytes && deserialize(bytes);
  }

  set(name: string, value: unknown): void {
    this.stored.values.set(name, serialize(value));
    writeWhole(this.path, serialize(this.stored));
  }

  readonly cache: BundleCache = <Value>(name: string, compute: () => Value) => {
    if (!this.stored.values.has(name)) this.set(name, compute());
    return this.get(name) as Value;
  };
}
