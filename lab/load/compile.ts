import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { writeWhole } from '../project/files.ts';

const unkept: (() => void)[] = [];
let usesBytecode = true;

/** V8 optimises kept bytecode in other ways than new code, so a measurement would depend on what ran before it. */
export function forgoBytecode(): void {
  usesBytecode = false;
}

/** Compiles a file, or takes up the bytecode that an earlier process kept of it. */
export function compile(file: string): Script {
  const code = readFileSync(file);
  if (!usesBytecode) return new Script(code.toString(), { filename: file });
  // V8 checks only the length of the source, so the bytecode is stored behind a digest of it.
  const digest = createHash('sha256').update(code).digest();
  const path = `${file}.${cachedDataVersionTag()}.bytecode`;
  const kept = existsSync(path) ? readFileSync(path) : undefined;
  const cachedData = kept?.subarray(0, digest.length).equals(digest) ? kept.subarray(digest.length) : undefined;
  const script = new Script(code.toString(), { filename: file, cachedData });
  if (script.cachedDataRejected !== false)
    unkept.push(() => writeWhole(path, Buffer.concat([digest, script.createCachedData()])));
  return script;
}

/** V8 compiles each function at its first call, so this is best done after some work. */
export function keepBytecode(): void {
  for (const keep of unkept.splice(0)) keep();
}
