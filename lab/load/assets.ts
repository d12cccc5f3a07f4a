import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'rolldown';
import { withoutQuery } from './import-graph.ts';

const PICTURE = 'a?png|jpe?g|jfif|gif|svg|webp|avif|jxl|bmp|tga|tiff?|ico|cur|ktx2?|dds|basis|hdr|exr|aseprite';
const SOUND = 'mp3|og[ga]|opus|wav|aiff?|flac|m4a|aac|weba|midi?';
/** Each may have any query, such as the `?w=200` of a plug-in that scales pictures. */
const MEDIA = new RegExp(`\\.(${PICTURE}|${SOUND}|mp4|webm|mov|ogv|woff2?|[ot]tf|eot|glb|gltf|fbx)(\\?[^/]*)?$`, 'i');
const STYLE = /\.(p?css|s[ac]ss|less|styl)(\?[^/]*)?$/i;
const TEXT = /\.(txt|glsl|wgsl|vert|frag)$/i;
const QUERY = /\?(raw|url|init|inline|no-inline)$/;

/** Vite's `?worker` and `?sharedworker`, also with `&inline` or `&url`. */
const WORKER = /\?([^/]*&)?(shared)?worker(&[^/]*)?$/;

/** It never answers: a step is over before any message could come back. */
const SILENT_WORKER =
  'class extends EventTarget { port = this; postMessage() {} start() {} close() {} terminate() {} }';

const literal = JSON.stringify;
const bytesCode = (bytes: Buffer): string =>
  `Uint8Array.from(atob("${bytes.toString('base64')}"), (c) => c.charCodeAt(0))`;

/** The default export is the bytes. If it imports only modules, as wasm-bindgen's do, its own exports are there too. */
function wasmModule(bytes: Buffer<ArrayBuffer>): string {
  const compiled = new WebAssembly.Module(bytes);
  const sources = [...new Set(WebAssembly.Module.imports(compiled).map(({ module }) => module))];
  const lines = [`const bytes = ${bytesCode(bytes)};`, 'export default bytes;'];
  if (!sources.every((source) => source.startsWith('.'))) return lines.join('\n');
  const names = WebAssembly.Module.exports(compiled).map(({ name }) => literal(name));
  return [
    ...sources.map((source, index) => `import * as i${index} from ${literal(source)};`),
    ...lines,
    `const { instance } = await WebAssembly.instantiate(bytes, {${sources.map((source, index) => `${literal(source)}: i${index}`)}});`,
    ...names.map((name, index) => `const e${index} = instance.exports[${name}]; export { e${index} as ${name} };`),
  ].join('\n');
}

function assetCode(id: string): string {
  const [path, query] = [withoutQuery(id), QUERY.exec(id)?.[1]];
  if (WORKER.test(id)) return `export default ${/[?&]url\b/.test(id) ? literal(basename(path)) : SILENT_WORKER};`;
  // Decoding drops a byte-order mark, which the bundler's own reader refuses.
  if (query === undefined && path.endsWith('.json')) return new TextDecoder().decode(readFileSync(path));
  if (query === 'raw' || TEXT.test(path)) return `export default ${literal(readFileSync(path, 'utf8'))};`;
  // A CSS module answers each class with its own name.
  if (STYLE.test(path)) return `export default ${query ? '""' : 'new Proxy({}, { get: (_, name) => name })'};`;
  if (MEDIA.test(path)) return `export default ${literal(basename(path))};`;
  const bytes = readFileSync(path);
  if (query === undefined) return wasmModule(bytes);
  if (query === 'init') {
    return `export default async (imports) => (await WebAssembly.instantiate(${bytesCode(bytes)}, imports)).instance;`;
  }
  return `export default "data:application/${path.endsWith('.wasm') ? 'wasm' : 'octet-stream'};base64,${bytes.toString('base64')}";`;
}

/** What a web game imports besides code. Pictures, sound, styles and workers become stubs; text and WebAssembly are real. */
export function assets(): Plugin {
  return {
    name: 'assets',
    resolveId: {
      filter: { id: /\?[^/]*$/ },
      async handler(id, importer) {
        const path = withoutQuery(id);
        const found = await this.resolve(path, importer);
        return found && withoutQuery(found.id) + id.slice(path.length);
      },
    },
    load: {
      filter: { id: [MEDIA, STYLE, TEXT, QUERY, WORKER, /\.(wasm|json)$/] },
      handler: (id) => ({
        code: assetCode(id),
        moduleType: id.endsWith('.json') ? 'json' : 'js',
        map: { mappings: '' },
      }),
    },
  };
}
