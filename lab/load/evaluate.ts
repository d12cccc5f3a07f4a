import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import type { Module } from '../run/game-source.ts';
import type { Bundle } from './bundle.ts';

/** Node's `fetch` reads no files, and WebAssembly loaders fetch the one beside their module. */
async function fetchOrRead(resource: string | URL | Request, init?: RequestInit): Promise<Response> {
  if (!String(resource).startsWith('file:')) return fetch(resource, init);
  const headers = {
    'content-type': String(resource).endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream',
  };
  return new Response(readFileSync(new URL(String(resource))), { headers });
}

/** Compiles a bundle once. Each call of the result runs its modules afresh, and gives their exports. */
export function evaluatorOf({ file }: Bundle): () => Promise<Module[]> {
  const script = new Script(readFileSync(file, 'utf8'), { filename: file });
  return async () => {
    const host = { require: createRequire(file), fetch: fetchOrRead, modules: [] };
    await script.runInThisContext()(host);
    return host.modules;
  };
}
