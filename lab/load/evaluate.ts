import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { host } from '../api/cached.ts';
import type { Module } from '../run/game-source.ts';
import type { Bundle } from './bundle.ts';
import { BundleValues } from './bundle-values.ts';
import { compile } from './compile.ts';

/** Node's `fetch` reads no files, and WebAssembly loaders fetch the one beside their module. */
async function fetchOrRead(resource: string | URL | Request, init?: RequestInit): Promise<Response> {
  if (!String(resource).startsWith('file:')) return fetch(resource, init);
  const headers = {
    'content-type': String(resource).endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream',
  };
  return new Response(readFileSync(new URL(String(resource))), { headers });
}

/** Compiles a bundle once. Each call of the result runs its modules afresh, and gives their exports. */
export function evaluatorOf(bundle: Bundle): () => Promise<Module[]> {
  const { file } = bundle;
  const script = compile(file);
  const { cache } = new BundleValues(bundle);
  return async () => {
    const loading = { require: createRequire(file), fetch: fetchOrRead, modules: [] };
    host.labBundleCache = cache;
    try {
      await script.runInThisContext()(loading);
    } finally {
      host.labBundleCache = undefined;
    }
    return loading.modules;
  };
}
